// The question "at least or at most how many?", which is typed, stepped from bar to bar, or touched on the histogram.

import { barAt } from "./histogram.js";
import { byId, isComposing, onTyped } from "./page.js";

/** @import {Experiment, Side} from "./address.js" */
/** @import {Bar, View} from "./types.js" */

const sideList = /** @type {HTMLSelectElement} */ (byId("side"));
const numberBox = /** @type {HTMLInputElement} */ (byId("number"));

/** @param {Experiment} experiment */
export function showQuestion({ side, number }) {
  sideList.value = side;
  if (numberBox.value !== number) numberBox.value = number;
}

/**
 * Returns the number that takes in the whole of a bar.
 * @param {Bar} bar
 */
const numberOf = (bar) => (sideList.value === "at-least" ? bar.low : bar.high);

/**
 * @param {() => View | undefined} shown
 * @param {(changes: Partial<Experiment>, entry: "replace" | "later") => void} change
 */
export function watchQuestion(shown, change) {
  const keep = () => change({}, "replace");
  sideList.addEventListener("change", () => change({ side: /** @type {Side} */ (sideList.value) }, "replace"));
  onTyped(numberBox, (isUnfinished) => isUnfinished || change({ number: numberBox.value }, "replace"));

  /**
   * @param {1 | -1} direction
   * @param {"replace" | "later"} entry
   */
  const step = (direction, entry) => {
    const { figure, question } = shown() ?? {};
    if (!figure || !question) return;
    // The view may be a few steps behind the box.
    const typed = figure.bars.findIndex((bar) => bar.label && numberOf(bar) === numberBox.value);
    const from = typed < 0 ? question.bar : typed;
    const next = (direction > 0 ? figure.bars.slice(from + 1) : figure.bars.slice(0, Math.max(0, from)).reverse()).find(({ label }) => label);
    if (next) change({ number: numberOf(next) }, entry);
  };
  byId("lower").addEventListener("click", () => step(-1, "replace"));
  byId("higher").addEventListener("click", () => step(1, "replace"));
  numberBox.addEventListener("keydown", (event) => {
    if (isComposing(event) || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1, "later");
  });
  numberBox.addEventListener("keyup", (event) => event.key.startsWith("Arrow") && !isComposing(event) && keep());

  const histogram = byId("histogram");
  /** @param {MouseEvent} event */
  const touch = (event) => {
    const view = shown();
    const bar = view?.question && barAt(view.figure, event);
    if (bar && numberOf(bar) !== numberBox.value) change({ number: numberOf(bar) }, "later");
  };
  // A finger that goes up or down is scrolling the page.
  let pressed = NaN;
  histogram.addEventListener("pointerdown", (event) => {
    pressed = event.clientX;
    histogram.setPointerCapture(event.pointerId);
  });
  histogram.addEventListener("pointermove", (event) => {
    if (!histogram.hasPointerCapture(event.pointerId) || Math.abs(event.clientX - pressed) < 10) return;
    pressed = NaN;
    touch(event);
  });
  histogram.addEventListener("pointerup", touch);
  histogram.addEventListener("lostpointercapture", keep);
}
