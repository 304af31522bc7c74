// Finds where each step of a slide lies. The page gives each part of a slide the number of its step, in data-step.

/** @import { Box, Size } from "#projector/paging.js" */

/** Elements that are drawn as one piece. */
const drawnWhole = "svg, img, mi, mn, mo, ms, mtext";

/** Elements that should be seen at once if they fit. */
const keptTogether = "math, math [data-step], mtable, mfrac, tr, .blank, .grid, .letter, .ruled";

/**
 * Yields the rectangles of what an element shows, each with the element that it belongs to.
 * @param {Element} element
 * @param {Size} view
 * @returns {Generator<[Element, DOMRect]>}
 */
function* rectangles(element, view) {
  const frame = element.getBoundingClientRect();
  if (element.matches(drawnWhole)) return yield [element, frame];
  const fits = frame.height <= view.height && frame.width <= view.width;
  if (fits && element.matches(keptTogether) && !element.querySelector("[data-step]")) yield [element, frame];
  for (const node of element.childNodes) {
    if (node instanceof Element) {
      yield* rectangles(node, view);
    } else if (node instanceof Text && node.data.trim()) {
      const range = document.createRange();
      range.setStart(node, 0);
      range.setEnd(node, node.data.trimEnd().length); // a space may hang past the end of its line
      for (const line of range.getClientRects()) yield [element, line];
    }
  }
}

/**
 * Returns a test of whether an element shows something new at its step.
 * The answered question repeats the asked one, but for its blanks and what the key draws on its figures.
 * @param {Element} content
 * @returns {(element: Element) => boolean}
 */
function novelty(content) {
  const asked = new Set([...content.querySelectorAll(".asked svg")].map((svg) => svg.outerHTML));
  return (element) =>
    !element.closest(".answered") || (element.matches("svg") ? !asked.has(element.outerHTML) : element.closest(".blank, .entry") !== null);
}

/**
 * Returns the boxes of each step of a slide, shown or not, and all the boxes on it.
 * @param {Element} content the slide's scrolling content
 * @param {Size} view
 * @returns {{steps: Box[][], all: Box[]}}
 */
export function measure(content, view) {
  const count = 1 + [...content.querySelectorAll("[data-step]")].reduce((last, element) => Math.max(last, stepOf(element)), 0);
  /** @type {{steps: Box[][], all: Box[]}} */
  const found = { steps: Array.from({ length: count }, () => []), all: [] };
  const origin = content.getBoundingClientRect();
  const isNew = novelty(content);
  for (const [element, { left, right, top, bottom }] of rectangles(content, view)) {
    if (right <= left || bottom <= top) continue;
    const box = { x: { start: left - origin.left, end: right - origin.left }, y: { start: top - origin.top, end: bottom - origin.top } };
    found.all.push(box);
    if (isNew(element)) found.steps[stepOf(element)].push(box);
  }
  return found;
}

/**
 * @param {Element} element
 * @returns {number} the step at which it appears
 */
export function stepOf(element) {
  return Number(element.closest("[data-step]")?.getAttribute("data-step") ?? 0);
}
