// These are conveniences only. Every page works without this file.
"use strict";

// A menu closes when something else is touched.
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".drop[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
});

// A menu opens to the left, unless that would take it off the screen.
document.addEventListener("toggle", ({ target }) => {
  const menu = target.open && target.querySelector(".menu");
  if (!menu) return;
  const edge = (target.closest("#content") ?? document.body).getBoundingClientRect().left + 8;
  const overhang = edge - menu.getBoundingClientRect().left;
  if (overhang > 0) menu.style.right = `${-overhang}px`;
}, true);

// On a phone a list has no header row, so each cell names its column.
const headings = [...document.querySelectorAll("#result_list thead th")];
for (const cell of document.querySelectorAll("#result_list tbody td")) {
  const label = headings[cell.cellIndex].querySelector(".text").textContent.trim();
  if (label && ["", "-"].includes(cell.textContent.trim())) cell.classList.add("blank");
  if (label && !cell.querySelector(".btn, .tag, b")) cell.dataset.label = label;
}

// For the same reason, the box that selects every row moves out of the header row.
for (const label of document.querySelectorAll(".select-page")) {
  label.prepend(label.control);
  label.control.removeAttribute("aria-label");
  label.hidden = false;
}

// The size is checked here too, so that nobody waits for an upload that the server will refuse.
for (const input of document.querySelectorAll("input[data-largest]")) {
  input.addEventListener("change", () => {
    const tooLarge = input.files[0]?.size > Number(input.dataset.largest);
    input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
  });
}

// On a fast link, the second half of a double tap would land on the next page, where another card
// or a confirmation has taken the button's place. The server can't tell that from a real tap.
const DOUBLE_TAP_MS = 500;

function ignoreTaps() {
  const left = Number(sessionStorage.getItem("tapped")) + DOUBLE_TAP_MS - Date.now();
  if (left <= 0 || left > DOUBLE_TAP_MS) return;
  document.body.style.pointerEvents = "none";
  setTimeout(() => { document.body.style.pointerEvents = ""; }, left);
}

function tapped() {
  sessionStorage.setItem("tapped", Date.now());
  ignoreTaps();
}

document.addEventListener("submit", ({ target }) => target.method === "post" && tapped());
document.addEventListener("click", ({ target }) => target.closest("a.danger, a[href^='?ask']") && tapped());
ignoreTaps();
