// Decides what a student has mastered, and when a missed problem comes back.
//
// A round is one set of numbers. It is clean if every blank is right with no wrong try and no look at the solution.

/** How many clean rounds in a row master a problem. */
export const cleanRounds = 2;

/** How many other problems come before a missed one is back. */
export const gap = 3;

/**
 * What is known of one problem.
 * @typedef {object} History
 * @property {number} streak clean rounds in a row
 * @property {"" | "soon" | "later"} review whether it is to come back in this visit, or only in another
 * @property {string} visit the one in which it was last missed, or came back
 * @property {string} last the visit and the numbers of its last round, until another problem is opened
 * @property {string} [counted] the numbers of the last round that added to the streak
 */

/**
 * @typedef {object} Progress
 * @property {Map<string, History>} problems
 * @property {string} visit the present one
 * @property {string[]} recent the last few problems opened in this visit, each once, the latest first
 * @property {string} turn the last problem that was opened in its turn, and not brought back
 */

/** @type {History} */
const untried = { streak: 0, review: "", visit: "", last: "" };

/**
 * Returns the progress that was stored, less anything that is not progress.
 * @param {unknown} stored
 * @param {string} visit
 * @returns {Progress}
 */
export function restore(stored, visit) {
  const { problems, recent, turn, visit: earlier } = Object(stored);
  /** @param {unknown} entry */
  const isSound = (entry) => {
    if (!Array.isArray(entry) || typeof entry[0] !== "string") return false;
    const history = Object(entry[1]);
    return Number.isInteger(history.streak) && history.streak >= 0 && ["", "soon", "later"].includes(history.review) &&
      typeof history.visit === "string" && typeof history.last === "string";
  };
  return {
    problems: new Map(Array.isArray(problems) ? problems.filter(isSound) : []),
    visit,
    recent: earlier === visit && Array.isArray(recent) ? recent.filter((key) => typeof key === "string") : [],
    turn: typeof turn === "string" ? turn : "",
  };
}

/**
 * Returns progress in a form that JSON can hold.
 * @param {Progress} progress
 */
export function storable(progress) {
  return { ...progress, problems: [...progress.problems] };
}

/**
 * Notes that a problem has been opened.
 * @param {Progress} progress
 * @param {string} key
 * @param {boolean} inTurn it was chosen or came next, and was not brought back. New numbers for the same problem change nothing.
 * @returns {Progress}
 */
export function opened(progress, key, inTurn) {
  const recent = [key, ...progress.recent.filter((other) => other !== key)].slice(0, gap);
  const problems = new Map([...progress.problems].map(([other, history]) => [other, other === key ? history : { ...history, last: "" }]));
  return { ...progress, problems, recent, turn: inTurn && progress.recent[0] !== key ? key : progress.turn };
}

/**
 * Notes how a round went.
 * @param {Progress} progress
 * @param {string} key
 * @param {{variant: string, clean: boolean, review: boolean}} round review says that the problem was due when the round began
 * @returns {Progress}
 */
export function settled(progress, key, round) {
  const { visit } = progress;
  const before = progress.problems.get(key) ?? untried;
  const after = { ...before, last: `${visit} ${round.variant}` };
  if (!round.clean) {
    Object.assign(after, { streak: 0, review: "soon", visit });
  } else if (after.last !== before.last) { // the same numbers straight away show only that the solution was read
    // A link can give the same numbers on every visit.
    if (before.streak === 0 || before.counted !== round.variant) Object.assign(after, { streak: before.streak + 1, counted: round.variant });
    if (before.visit !== visit) after.review = "";
    else if (round.review) after.review = "later";
  }
  return { ...progress, problems: new Map(progress.problems).set(key, after) };
}

/**
 * Reports whether it is time for a missed problem to come back.
 * @param {Progress} progress
 * @param {string} key
 */
export function isDue(progress, key) {
  const { review, visit } = progress.problems.get(key) ?? untried;
  return (review === "soon" || (review === "later" && visit !== progress.visit)) && !progress.recent.includes(key);
}

/**
 * Returns how many more clean rounds would master a problem. One whose numbers never change needs only one.
 * @param {Progress} progress
 * @param {{key: string, variants: number}} problem
 */
export function roundsLeft(progress, { key, variants }) {
  return Math.max(0, Math.min(cleanRounds, variants) - (progress.problems.get(key) ?? untried).streak);
}

/**
 * @param {Progress} progress
 * @param {{key: string, variants: number}} problem
 * @returns {"new" | "missed" | "started" | "mastered"}
 */
export function standing(progress, problem) {
  const history = progress.problems.get(problem.key);
  if (!history) return "new";
  if (roundsLeft(progress, problem) === 0) return "mastered";
  return history.streak > 0 ? "started" : "missed";
}

/**
 * Returns the problem to do next: a missed one that is due, or else the next that is not mastered
 * among those chosen, or else among all. If all are mastered, it is simply the next one chosen.
 * @template {{key: string, variants: number}} Problem
 * @param {Progress} progress
 * @param {Problem[]} chosen not empty
 * @param {Problem[]} all
 * @returns {Problem}
 */
export function next(progress, chosen, all) {
  /** @param {Problem[]} list */
  const onward = (list) => {
    const at = list.findIndex(({ key }) => key === progress.turn) + 1;
    return [...list.slice(at), ...list.slice(0, at)];
  };
  /** @param {Problem} problem */
  const isWanted = (problem) => problem.key !== progress.recent[0] && roundsLeft(progress, problem) > 0;
  return [...chosen, ...all].find(({ key }) => isDue(progress, key)) ??
    onward(chosen).find(isWanted) ?? onward(all).find(isWanted) ?? onward(chosen)[0];
}
