"use strict";

const slider = document.querySelector(".stepper input");
slider.addEventListener("change", () => slider.form.submit());

document.addEventListener("keydown", (event) => {
  const rel = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  const plain = !(event.altKey || event.metaKey || event.ctrlKey);
  if (rel && plain && event.target !== slider) document.querySelector(`a[rel=${rel}]`).click();
});

const line = document.querySelector(".log [aria-current]");
line.parentElement.scrollTop = line.offsetTop - line.parentElement.clientHeight / 2;
