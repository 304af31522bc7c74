// Shows what the program has worked out: the histogram, the answers and the notes.

import { maxTrials } from "./address.js";
import { drawHistogram } from "./histogram.js";
import { nextStop } from "./pace.js";
import { byId, element, setText, word } from "./page.js";
import { fillTable } from "./tables.js";

/** @import {Experiment} from "./address.js" */
/** @import {View} from "./types.js" */

/**
 * Greys out results that belong to earlier expressions or another seed.
 * @param {boolean} isStale
 */
export function markStale(isStale) {
  for (const part of document.querySelectorAll(".results")) part.toggleAttribute("inert", isStale);
  byId("play").setAttribute("aria-disabled", String(isStale));
  if (isStale) for (const id of ["announcement", "answer"]) setText(byId(id), "");
}

/**
 * @param {View} view
 * @param {Experiment} experiment
 */
export function showView(view, experiment) {
  const { figure, question, notes } = view;
  markStale(false);
  byId("answers").hidden = false;
  drawHistogram(figure, question);
  byId("question").hidden = !question;
  byId("number").setAttribute("placeholder", experiment.number ? "" : question?.number ?? "");
  // A phone's keypad has no minus sign and no stroke.
  const inputMode = figure.bars.some(({ low, high }) => /[-/]/.test(low + high)) ? "text" : "decimal";
  if (byId("number").inputMode !== inputMode) byId("number").inputMode = inputMode;
  byId("number").setAttribute("aria-invalid", String(Boolean(question?.fault)));
  setText(byId("number-fault"), question?.fault ?? "");
  fillTable(byId("summary"), view.summary, figure.series.length > 1);
  fillTable(byId("outcomes"), view.outcomes, figure.series.length > 1);
  if (byId("notes").textContent !== notes.join("")) byId("notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
  showProgress(view, experiment);
}

/**
 * Shows how far the rolling is, and what its button does next.
 * @param {View} view
 * @param {Experiment} experiment
 */
export function showProgress({ trials, figure, question }, { trials: goal, seed }) {
  const isRolling = trials < goal;
  const isSpent = !isRolling && trials >= maxTrials;
  setText(byId("progress"), word("progress", trials.toLocaleString("en"), seed));
  setText(byId("play"), word(isRolling ? "pause" : isSpent || nextStop(trials) === 10 * trials ? "more" : "continue"));
  byId("play").setAttribute("aria-disabled", String(isSpent));
  byId("figure").setAttribute("aria-busy", String(isRolling));
  setText(byId("announcement"), isRolling ? "" : figure.alt);
  // A screen reader is told the answer too, unless it is a sampled one that still wavers.
  setText(byId("answer"), isRolling && figure.series.some(({ exact }) => !exact) ? "" : question?.caption ?? "");
}
