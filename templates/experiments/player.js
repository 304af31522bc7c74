// Plays one set of expressions: has them read and counted, then asks for ever larger samples.

import { frameTime, nextTrials } from "./pace.js";

/** @import {Fault, View, Wish} from "./types.js" */
/** @typedef {Pick<import("./program.js").Program, "open" | "count" | "view" | "end">} Program */

/**
 * @typedef {object} Stage
 * @property {() => Program} start starts a program
 * @property {string} language
 * @property {() => boolean} animates whether to show the samples on the way
 * @property {(faults: (Fault | null)[]) => void} onRead
 * @property {(view: View) => void} onView
 */

/** The milliseconds that counting may take before the rolling starts without it. */
const patience = 400;

/** @param {number} time in milliseconds */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class Player {
  #stage;
  #wish;
  /** @type {Program[]} the last is the one that rolls */
  #programs = [];
  /** The size of the sample on show, or -1. */
  #shown = -1;
  #wake = () => {};

  /**
   * @param {Stage} stage
   * @param {string[]} expressions
   * @param {Wish} wish
   */
  constructor(stage, expressions, wish) {
    this.#stage = stage;
    this.#wish = wish;
    void this.#prepare(expressions);
  }

  /**
   * Changes the question, the bars or where to stop. Another seed starts again from no trials.
   * @param {Wish} wish
   */
  change(wish) {
    if (wish.seed !== this.#wish.seed) this.#shown = -1;
    this.#wish = wish;
    this.#wake();
  }

  /** Stops for good, at once. */
  end() {
    for (const program of this.#programs.splice(0)) program.end();
    this.#wake();
  }

  /** @param {string[]} expressions */
  async #prepare(expressions) {
    const counter = this.#stage.start();
    this.#programs = [counter];
    const faults = await counter.open(this.#stage.language, expressions);
    if (!faults || !this.#programs.length) return;
    this.#stage.onRead(faults);
    if (faults.some(Boolean)) return this.end();
    const counted = counter.count();
    const isQuick = await Promise.race([counted, sleep(patience)]);
    if (isQuick || !this.#programs.length) return this.#play();

    // A second program rolls meanwhile. The seed gives the first the same sample when it takes over.
    const standIn = this.#stage.start();
    this.#programs.push(standIn);
    void standIn.open(this.#stage.language, expressions);
    void this.#play();
    await counted;
    this.#programs.pop()?.end();
    this.#wake();
  }

  async #play() {
    for (let took = 0, program; (program = this.#programs.at(-1));) {
      const [wish, began] = [this.#wish, performance.now()];
      const next = this.#shown < 0 ? 0 : nextTrials(this.#shown, took);
      const view = await program.view({ ...wish, trials: this.#stage.animates() ? Math.min(next, wish.trials) : wish.trials });
      const isOutdated = program !== this.#programs.at(-1) || wish.seed !== this.#wish.seed;
      if (!view || isOutdated || view.trials > this.#wish.trials) continue;
      if (view.trials < this.#shown && this.#shown <= this.#wish.trials && !view.failure) continue; // it is catching up with the stand-in
      this.#shown = view.trials;
      this.#stage.onView(view);
      took = performance.now() - began;
      if (view.trials < this.#wish.trials && !view.failure) await sleep(frameTime(view.trials) - took);
      else if (wish === this.#wish) await new Promise((resolve) => (this.#wake = () => resolve(null)));
    }
  }
}
