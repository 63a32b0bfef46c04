// Conveniences only: every page works without this file.
"use strict";

// A header menu closes when something else is touched.
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".drop[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
});

// On a phone a list has no header row, so each cell names its column.
const headings = [...document.querySelectorAll("#result_list thead th")];
for (const cell of document.querySelectorAll("#result_list tbody td")) {
  const label = headings[cell.cellIndex].querySelector(".text").textContent.trim();
  if (label && cell.textContent.trim() && !cell.querySelector(".btn, .tag")) cell.dataset.label = label;
}
