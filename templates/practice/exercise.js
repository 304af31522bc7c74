// Runs the round that is on the page: saves what is typed, checks it, and shows the result.

import { startForm } from "#web/form.js";
import { showChanges, showFeedback, showSolution } from "./feedback.js";
import { byId, word, words } from "./page.js";
import { afterLooking, afterMarks, marksOf } from "./round.js";

/** @typedef {import("./round.js").Round} Round */
/** @typedef {import("./round.js").Mark} Mark */

/**
 * @typedef {object} Task
 * @property {import("./round.js").Variant} variant
 * @property {Round} round
 * @property {string} convention HTML that states it
 * @property {(round: Round, settles: boolean) => void} save is told when a change decides the outcome
 * @property {() => string} praise for a clean round
 */

export class Exercise {
  /** @type {Task | undefined} */
  #task;
  /** @type {import("./marker.js").Marker | undefined} */
  #marker;
  /** The student has asked for a check, which waits for the marker. */
  #waiting = false;
  #form = startForm(byId("question"), {
    words: words.web,
    read: (id, box, text) => {
      const blank = this.#task?.variant.blanks.find((candidate) => candidate.id === id);
      return blank && this.#marker?.read(blank.key, box, text);
    },
    onChange: (answers) => {
      this.#waiting = false;
      if (this.#task) showChanges(this.#update(this.#task, { ...this.#task.round, answers }));
    },
    onLast: () => this.#check(),
  });

  constructor() {
    byId("check").addEventListener("click", () => this.#check());
    byId("show-solution").addEventListener("click", () => this.#look());
    byId("question").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !(event.ctrlKey || event.metaKey)) return;
      event.stopImmediatePropagation();
      this.#check();
    }, { capture: true });
  }

  /**
   * Takes up a round, whose question is on the page.
   * @param {Task} task
   */
  start(task) {
    this.#task = task;
    this.#waiting = false;
    this.#form.set(task.round.answers);
    this.#show(task);
  }

  /** @param {import("./marker.js").Marker} marker */
  useMarker(marker) {
    this.#marker = marker;
    this.#form.refresh();
    if (this.#waiting) this.#check();
    else if (this.#task) this.#show(this.#task);
  }

  /**
   * @param {Task} task
   * @param {Round} round
   */
  #update(task, round) {
    task.save(round, round.outcome !== task.round.outcome);
    return (task.round = round);
  }

  #check() {
    this.#waiting = !this.#marker;
    if (this.#waiting) {
      byId("loading-marker").scrollIntoView({ block: "nearest" });
      return;
    }
    const answers = this.#form.get();
    this.#mark({ answers, checked: answers });
  }

  /** @param {Partial<Round>} change */
  #mark(change) {
    const task = this.#task;
    if (!task) return;
    const round = { ...task.round, ...change };
    this.#update(task, afterMarks(round, this.#marks(task, round)));
    this.#show(task);
    moveTo(byId("feedback"));
  }

  #look() {
    if (!this.#task) return;
    this.#update(this.#task, afterLooking(this.#task.round));
    this.#show(this.#task);
    moveTo(byId("solution"));
  }

  /**
   * @param {Task} task
   * @param {Round} round
   */
  #marks({ variant }, round) {
    return this.#marker ? marksOf(round, variant.blanks, this.#marker.mark) : [];
  }

  /** @param {Task} task */
  #show(task) {
    const { variant, round } = task;
    const marks = this.#marks(task, round);
    showFeedback(marks, summary(task, marks), variant, (id, right) => this.#mark({ judged: { ...task.round.judged, [id]: right } }));
    showChanges(round);
    showSolution(round.solved ? variant : undefined, variant.solvedInConvention && !variant.askedInConvention ? task.convention : "");
    // A student who has only to judge their own answer would lose a clean round by it.
    byId("show-solution").hidden = round.solved || marks.some(({ verdict }) => verdict === "compare");
    byId("new-numbers").hidden = !round.solved;
    byId("check").classList.toggle("main", !round.solved);
  }
}

/**
 * @param {Task} task
 * @param {Mark[]} marks
 */
function summary({ round, praise }, marks) {
  const verdicts = marks.map(({ verdict }) => verdict);
  if (marks.length > 0 && verdicts.every((verdict) => verdict === "right")) {
    return { text: round.outcome === "clean" ? praise() : word("summary-mended"), right: true };
  }
  if (round.solved) return round.outcome === "missed" ? { text: word("summary-missed"), right: false } : undefined;
  if (marks.length === 0) return undefined;
  const key = verdicts.includes("compare") ? "summary-compare" : verdicts.includes("wrong") ? "summary-wrong" : "summary-unclear";
  return { text: word(key), right: false };
}

/**
 * Takes the keyboard and the screen to what has just appeared.
 * @param {HTMLElement} part
 */
function moveTo(part) {
  part.focus({ preventScroll: true });
  part.scrollIntoView({ block: part.offsetHeight > innerHeight ? "start" : "nearest" });
}
