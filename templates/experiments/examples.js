// The lists of questions from games. Each option's value is the fragment of its experiment.

import { readFragment } from "./address.js";
import { byId } from "./page.js";

/** @import {Experiment} from "./address.js" */

export const lists = /** @type {HTMLSelectElement[]} */ ([byId("examples-0"), byId("examples-1")]);

/**
 * @param {HTMLSelectElement} list
 * @param {string[]} expressions
 */
const optionOf = (list, expressions) =>
  [...list.options].find(({ value }) => readFragment(value)?.expressions.join("\n") === expressions.join("\n"));

/** The experiment that the page opens on. */
export const firstExample = () => /** @type {Experiment} */ (readFragment(lists[0].options[1].value));

/**
 * Returns the question from a game that the expressions answer, if they are an example.
 * @param {string[]} expressions
 */
export const titleOf = (expressions) => optionOf(lists[0], expressions)?.dataset.title;

/**
 * Reports whether an experiment is an example that still has the number that came with it.
 * @param {Experiment} experiment
 */
export const isExamplesQuestion = ({ expressions, number }) => readFragment(optionOf(lists[0], expressions)?.value ?? "")?.number === number;

/**
 * Makes each list show the example that its box holds.
 * @param {string[]} expressions
 */
export function showExamples(expressions) {
  const pair = optionOf(lists[0], expressions);
  lists.forEach((list, n) => (list.value = (n === 0 && pair ? pair : optionOf(list, [expressions[n]]))?.value ?? ""));
}

/**
 * Returns the experiment after an example has been picked for one box.
 * The other box keeps what it has, unless the two came as one example.
 * @param {Experiment} current
 * @param {number} n the box
 * @returns {Experiment | null} null if what is picked is no example
 */
export function withPicked(current, n) {
  const picked = readFragment(lists[n].value);
  if (!picked || picked.expressions.length > 1 || (n === 0 && titleOf(current.expressions))) return picked;
  const expressions = current.expressions.with(n, picked.expressions[0]);
  return n === 0 ? { ...picked, expressions } : { ...current, expressions, trials: picked.trials };
}
