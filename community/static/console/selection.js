// This keeps count of the ticked cards, and brings a page back as it was after a button reloads it.
"use strict";

const cards = document.querySelector("form.cards");
const singles = [...document.querySelectorAll("form.cards .tick input")];
const groups = [...document.querySelectorAll("form.cards [data-all]")];
const idsOf = (box) => box.value.split(" ");
// A selection may reach past this page, so it is sent in one field of its own.
const selected = new Set();
const field = Object.assign(document.createElement("input"), { type: "hidden", name: "ids" });

function select(ids, on) {
  for (const id of ids) selected[on ? "add" : "delete"](id);
  for (const box of [...singles, ...groups]) {
    const ticked = idsOf(box).filter((id) => selected.has(id)).length;
    box.checked = ticked === idsOf(box).length;
    box.indeterminate = ticked > 0 && !box.checked;
  }
  field.value = [...selected].join(" ");
  cards.querySelector("output").value = selected.size;
  cards.classList.toggle("selecting", selected.size > 0);
  history.replaceState([...selected], "");
}

function selectAgain(ids) {
  const offered = new Set([...singles, ...groups].flatMap(idsOf));
  select(ids.filter((id) => offered.has(id)), true);
}

if (cards) {
  cards.append(field);
  for (const box of [...singles, ...groups]) {
    box.removeAttribute("name");
    box.addEventListener("change", () => {
      const on = box.checked;
      if (groups.includes(box)) selected.clear();
      select(idsOf(box), on);
    });
  }
}

const place = `left ${location.pathname}${location.search}`;
// The stamp comes back with the typed text, so that a change made meanwhile is still noticed.
const typed = [...document.querySelectorAll(
  "#content form[method=post] :is(textarea, select, input[type=text], input[id^=id_]:is([type=radio], [type=checkbox]), [name=stamp])",
)];

for (const form of document.querySelectorAll("form[data-stay]")) {
  form.addEventListener("submit", ({ submitter }) => {
    const decided = submitter?.closest(".bulk") ? [...selected] : submitter?.value.split(" ") ?? [];
    sessionStorage.setItem(place, JSON.stringify({
      scroll: window.scrollY,
      ids: [...selected].filter((id) => !decided.includes(id)),
      fields: form.dataset.stay === "with-fields" ? typed.map(({ name, value, checked }) => ({ name, value, checked })) : [],
    }));
  });
}

const asLeft = JSON.parse(sessionStorage.getItem(place));
sessionStorage.removeItem(place);
// After a reload or the Back button, the ticks return by id, since the cards may have moved.
if (cards) selectAgain(asLeft?.ids ?? history.state ?? []);
if (asLeft) {
  const sameForm = String(asLeft.fields.map(({ name }) => name)) === String(typed.map(({ name }) => name));
  if (sameForm) {
    typed.forEach((input, n) => {
      if (["radio", "checkbox"].includes(input.type)) input.checked = asLeft.fields[n].checked;
      else input.value = asLeft.fields[n].value;
    });
  }
  window.scrollTo(0, asLeft.scroll);
}
