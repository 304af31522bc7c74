// Fetches files under a progress bar, and offers to try again if that fails.

import { unpack } from "#site/unpack.js";

/** @typedef {(file: string) => Promise<Response>} Get fetches and unpacks a file of the practice folder */

export class Loading {
  #panel;
  #attempt = 0;

  /** @param {HTMLElement} panel it holds a label with a progress bar, and then a message with a button */
  constructor(panel) {
    this.#panel = panel;
  }

  /**
   * Runs a task until it succeeds. If another is started meanwhile, this one never ends.
   * @template Result
   * @param {(get: Get) => Promise<Result>} task
   * @returns {Promise<Result>}
   */
  run(task) {
    const [label, failure] = /** @type {HTMLElement[]} */ ([...this.#panel.children]);
    const bar = /** @type {HTMLProgressElement} */ (label.querySelector("progress"));
    const attempt = ++this.#attempt;
    /** @type {Map<string, [loaded: number, total: number]>} */
    const sizes = new Map();
    /** @type {Get} */
    const get = (file) => unpack(new URL(file, import.meta.url), {
      onProgress: (...size) => {
        const [loaded, total] = [...sizes.set(file, size).values()].reduce((a, b) => [a[0] + b[0], a[1] + b[1]]);
        if (total > 0 && attempt === this.#attempt) bar.value = loaded / total;
      },
    });
    bar.removeAttribute("value");
    [this.#panel.hidden, label.hidden, failure.hidden] = [false, false, true];
    return new Promise((resolve) => {
      task(get).then((result) => {
        if (attempt !== this.#attempt) return;
        this.#panel.hidden = true;
        resolve(result);
      }, (error) => {
        if (attempt !== this.#attempt) return;
        console.error(error);
        [label.hidden, failure.hidden] = [true, false];
        /** @type {HTMLElement} */ (failure.lastElementChild).onclick = () => resolve(this.run(task));
      });
    });
  }
}
