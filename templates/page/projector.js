"use strict";
import { back, hideAll, next, showAll } from "#projector/deck.js";
const main = document.querySelector("main");
const keys = {
  ArrowRight: next, ArrowDown: next, PageDown: next, " ": next, Enter: next,
  ArrowLeft: back, ArrowUp: back, PageUp: back, Backspace: back,
  Home: hideAll, End: showAll,
};
addEventListener("keydown", (event) => {
  const pressesButton = event.target.matches?.("button") && (event.key === " " || event.key === "Enter");
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
// A clicked button gives up the focus, so that Space goes on to the next step.
const onClick = (element, act) => element.addEventListener("click", (event) => {
  act();
  if (event.detail > 0) element.blur();
});
onClick(main, next);
onClick(document.getElementById("next"), next);
onClick(document.getElementById("back"), back);
