// Keeps a page's work on the device.

import { isWork } from "#web/homework/line.js";

/** @typedef {import("#web/homework/line.js").Work & {handedIn?: string}} Saved handedIn is the JSON of the answers that were last handed in */

export class Store {
  #key;

  /** @param {string} page */
  constructor(page) {
    this.#key = `dotcross.homework.${page}`;
  }

  /** @returns {Saved | undefined} */
  load() {
    try {
      const saved = JSON.parse(localStorage.getItem(this.#key) ?? "null");
      return isWork(saved) ? saved : undefined;
    } catch {
      return undefined; // storage is refused, which save reports
    }
  }

  /**
   * Saves the work, or removes it if there is none. It reports whether the device saves work.
   * @param {Saved | undefined} saved
   */
  save(saved) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(saved ?? null));
      if (!saved) localStorage.removeItem(this.#key);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {() => void} listener is called when the same page in another tab saves */
  onChange(listener) {
    addEventListener("storage", (event) => (event.key ?? this.#key) === this.#key && listener());
  }
}
