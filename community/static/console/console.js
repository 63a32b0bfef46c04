// Conveniences only: every page works without this file.
"use strict";

// A menu closes when something else is touched.
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".drop[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
});

// On a phone a list has no header row, so each cell names its column.
const headings = [...document.querySelectorAll("#result_list thead th")];
for (const cell of document.querySelectorAll("#result_list tbody td")) {
  const label = headings[cell.cellIndex].querySelector(".text").textContent.trim();
  if (label && ["", "-"].includes(cell.textContent.trim())) cell.classList.add("blank");
  if (label && !cell.querySelector(".btn, .tag, b")) cell.dataset.label = label;
}

// A menu opens to the left, unless that would take it off the screen.
document.addEventListener("toggle", ({ target }) => {
  const menu = target.open && target.querySelector(".menu");
  if (!menu) return;
  const edge = (target.closest("#content") ?? document.body).getBoundingClientRect().left + 8;
  const overhang = edge - menu.getBoundingClientRect().left;
  if (overhang > 0) menu.style.right = `${-overhang}px`;
}, true);

for (const form of document.querySelectorAll("form.cards")) {
  const groups = [...form.querySelectorAll("[data-all]")];
  const singles = [...form.querySelectorAll(".tick input")];
  form.addEventListener("change", ({ target }) => {
    if (target.name !== "ids") return;
    if (groups.includes(target)) for (const box of singles) box.checked = target.checked;
    // A group names its rows itself, so it must not outlast a row that was unticked.
    for (const box of groups) if (box !== target) box.checked = false;
    const ticked = [...groups, ...singles].filter((box) => box.checked);
    form.querySelector("output").value = new Set(ticked.flatMap((box) => box.value.split(" "))).size;
  });
}

// A decision is sent once, and the list comes back scrolled to where it was.
const place = `scroll ${location.pathname}${location.search}`;
for (const form of document.querySelectorAll("form[data-stay]")) {
  let sent = false;
  window.addEventListener("pageshow", () => { sent = false; });
  form.addEventListener("submit", (event) => {
    if (sent) event.preventDefault();
    sent = true;
    setTimeout(() => { sent = false; }, 5000);
    sessionStorage.setItem(place, window.scrollY);
  });
}
if (sessionStorage.getItem(place)) window.scrollTo(0, Number(sessionStorage.getItem(place)));
sessionStorage.removeItem(place);
