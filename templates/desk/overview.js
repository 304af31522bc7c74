// What is left to do: in the tabs at the top, and on the last page.

import { button, byId, make, set, word } from "./dom.js";
import { bar, present } from "./frame.js";

/** @typedef {import("./types.js").Progress} Progress */
/** @typedef {"pages" | "boxes" | "answers"} Work */

/** @type {Work[]} */
export const works = ["pages", "boxes", "answers"];

/**
 * @param {Progress} progress
 * @returns {Record<Work, number>}
 */
export const leftIn = ({ pages, owners, boxes, answers }) => ({ pages: pages + owners.of - owners.done, boxes: boxes.of - boxes.done, answers: answers.of - answers.done });

/** @param {Progress} progress */
export function showProgress(progress) {
  const left = leftIn(progress);
  for (const work of works) {
    const tab = byId(`tab-${work}`);
    const lacking = work === "pages" && progress.missing > 0;
    /** @type {Element} */ (tab.querySelector("small")).textContent = left[work] > 0 ? word("left", left[work]) : lacking ? word("missing-count", progress.missing) : "✓";
    set(tab, { "data-left": left[work], "data-lacking": lacking });
  }
  const { boxes, answers } = progress;
  set(byId("progress"), { value: boxes.done + answers.done, max: Math.max(1, boxes.of + answers.of) });
  set(byId("undo"), { disabled: !progress.canUndo });
}

export class Overview {
  #server;
  #go;

  /**
   * @param {import("./server.js").Server} server
   * @param {(work: Work) => void} go
   */
  constructor(server, go) {
    this.#server = server;
    this.#go = go;
  }

  async show() {
    /** @type {Progress} */
    const progress = await this.#server.get("progress");
    const left = leftIn(progress);
    const finished = works.every((work) => left[work] === 0);
    const counts = { pages: undefined, boxes: progress.boxes, answers: progress.answers };
    const rows = works.map((work) => make("li", {}, make("b", {}, word(`step-${work}`)),
      make("span", {}, counts[work] && word("done-of", counts[work].done, counts[work].of)),
      left[work] > 0 ? button(word("left", left[work]), "", () => this.#go(work)) : make("span", { class: "tick" }, "✓")));
    bar.replaceChildren();
    present(make("div", { class: "prose", "data-finished": finished },
      make("h2", {}, word(finished ? "finished" : "unfinished")), make("ul", { class: "tally" }, ...rows),
      progress.missing > 0 && make("p", { class: "why" }, word("still-missing", progress.missing)),
      progress.unused > 0 && make("p", { class: "why" }, word("still-unused", progress.unused)),
      make("p", {}, word(finished ? "finished-advice" : "unfinished-advice")),
      make("pre", { id: "command" }, document.body.dataset.command), make("p", { class: "faint" }, word("each-advice"))));
  }

  press() {
    return false;
  }
}
