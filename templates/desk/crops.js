// Draws a screen of crops.

import { make, set, word } from "./dom.js";
import { stage } from "./frame.js";
import { letters } from "./keys.js";
import { cropAddress } from "./places.js";
import { readingText } from "./reading-bar.js";
import { handwritten, illegible, suggestions, usual } from "./readings.js";
import { isRead } from "./screens.js";

/** @typedef {import("./screens.js").Tile} Tile */

/**
 * @param {HTMLElement} element
 * @param {import("./types.js").Rect} rect
 */
function at(element, { x, y, w, h }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
  return element;
}

/**
 * @param {import("./screens.js").Section} section
 * @param {boolean} alone it has the screen to itself, and so room for advice
 */
export function drawSection(section, alone) {
  const { group } = section;
  const value = make("span", { class: "value" });
  if (group.empty) value.textContent = word("empty");
  else value.innerHTML = group.html; // the key's value, typeset by dotcross
  const advice = alone && make("small", {}, word(group.empty ? "advice-empty" : group.choice ? "advice-choice" : "advice-boxes"));
  return at(make("h2", { class: alone ? "section alone" : "section", "data-group": group.id }, make("span", { class: "heading" }, value, advice)), section);
}

/** Shrinks each value that is larger than its heading. */
export function fitHeadings() {
  for (const value of /** @type {NodeListOf<HTMLElement>} */ (stage.querySelectorAll(".value"))) {
    const room = /** @type {HTMLElement} */ (value.parentElement);
    const share = Math.min(room.clientWidth / value.offsetWidth, room.clientHeight / value.offsetHeight);
    if (share < 1) value.style.fontSize = `${parseFloat(getComputedStyle(value).fontSize) * share}px`;
  }
}

/**
 * @param {Tile} tile
 * @param {number} index on its screen
 * @param {import("./frame.js").Pictures} pictures
 */
export function drawTile(tile, index, pictures) {
  const { box } = tile;
  return at(make("div", {
    class: "tile", role: "button", "data-box": box.id, "data-page": box.place.page, "data-index": box.place.box,
    "data-expected": box.expected, "data-key": letters[index], "data-suggest": JSON.stringify(suggestions(tile.group, box)),
  }, pictures.get(cropAddress(box.place)), make("span", { class: "label" }, make("kbd", {}, letters[index].replace(/[A-Z]/, "⇧$&")), make("b"))), tile);
}

/**
 * Shows what a crop is taken to hold.
 * @param {HTMLElement} element
 * @param {Tile} tile
 * @param {string} reading
 * @param {boolean} chosen
 */
export function updateTile(element, { group, box }, reading, chosen) {
  const odd = reading !== usual(group);
  const text = reading === illegible ? `? ${handwritten(box.reading ?? "")}` : readingText(box, reading);
  set(element, {
    "data-reading": reading, "data-odd": odd, "data-read": isRead(box), "aria-pressed": String(odd), "aria-current": chosen && "true",
    "aria-label": `${box.who}, ${box.where}: ${readingText(box, reading)}`,
  });
  /** @type {Element} */ (element.querySelector("b")).textContent = odd ? text : isRead(box) ? "✓" : "";
}

/**
 * Reports whether none of the elements is cut off by the stage, the window or a pinch.
 * @param {HTMLElement[]} elements
 */
export function whollyInView(elements) {
  const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  const frames = [stage.getBoundingClientRect(), new DOMRect(offsetLeft, offsetTop, width, height)];
  return elements.every((element) => {
    const r = element.getBoundingClientRect();
    return frames.every((f) => r.left >= f.left - 1 && r.top >= f.top - 1 && r.right <= f.right + 1 && r.bottom <= f.bottom + 1);
  });
}
