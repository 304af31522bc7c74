// What all steps share: the stage and the bar under it, the line of news, and the gate before a decision.

import { byId, make, set, word } from "./dom.js";
import { Gate } from "./gate.js";

export const stage = byId("stage");
export const bar = byId("bar");

const gate = new Gate((open) => set(document.body, { "data-ready": open }));
let views = 0;
let loaded = false;
let broken = false;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let newsTimer;

/**
 * Says something for a few seconds, in a place where it covers no handwriting.
 * @param {string} text
 */
export function tell(text) {
  byId("news").textContent = text;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => byId("news").replaceChildren(), 7000);
}

/** Counts the glance from the start again, or not at all while the stage is out of sight. */
export function watch() {
  if (loaded && !document.hidden && !document.querySelector("dialog[open]")) gate.loaded();
  else gate.shut();
}

/** Lets nothing more be decided about the view, which is about to be replaced. */
export function shut() {
  views++;
  loaded = broken = false;
  gate.shut();
}

/**
 * Puts a new view on the stage. Nothing can be decided about it until its pictures have been in sight for a glance.
 * @param {...Node} content
 */
export function present(...content) {
  shut();
  const view = views;
  stage.replaceChildren(...content);
  stage.scrollTop = 0;
  set(document.body, { "data-view": view });
  Promise.allSettled([...stage.querySelectorAll("img[data-needed]")].map((image) => arrival(/** @type {HTMLImageElement} */ (image)))).then((results) => {
    if (view !== views) return;
    broken = results.some(({ status }) => status === "rejected");
    loaded = !broken;
    if (broken) tell(word("picture-failed"));
    requestAnimationFrame(() => view === views && watch());
  });
}

/** @param {HTMLImageElement} image */
function arrival(image) {
  return new Promise((resolve, reject) => {
    const settle = () => (image.naturalWidth > 0 ? resolve(image) : reject(new Error(image.src)));
    if (image.complete) settle();
    else image.onload = image.onerror = settle;
  });
}

/**
 * Reports whether a key or a click may decide about the view.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function mayDecide(event) {
  if (gate.admits(event instanceof KeyboardEvent ? event.repeat : event.detail > 1)) return true;
  tell(word(broken ? "picture-failed" : "too-soon"));
  return false;
}

/**
 * Scrolls the stage, and the panes on it, for a key that has no element to scroll.
 * @param {string} arrow
 */
export function scroll(arrow) {
  for (const pane of [stage, ...stage.querySelectorAll("section, .names")]) pane.scrollBy(0, arrow === "ArrowUp" ? -80 : 80);
}

/** Keeps the pictures of the views to come, so that they are there before they are wanted. */
export class Pictures {
  /** @type {Map<string, HTMLImageElement>} */
  #kept = new Map();

  /**
   * Starts to load these, and forgets all others.
   * @param {string[]} addresses
   */
  keep(addresses) {
    this.#kept = new Map(addresses.map((address) => [address, this.get(address)]));
  }

  /** @param {string} address */
  get(address) {
    const kept = this.#kept.get(address);
    const failed = kept?.complete && kept.naturalWidth === 0;
    return kept && !failed ? kept : make("img", { src: address, alt: "", class: "scan", draggable: "false", "data-needed": true });
  }
}

document.addEventListener("visibilitychange", watch);
for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", watch);
