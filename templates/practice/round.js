// One go at one variant of a problem: what was typed, what became of it, and when it is over.

/** @typedef {import("#web/boxes.js").Answers} Answers */
/** @typedef {import("./marker.js").Result} Result */

/**
 * All the texts of a blank and of a variant are HTML that Go wrote.
 * @typedef {object} Blank
 * @property {string} id
 * @property {string} input
 * @property {string} name
 * @property {string} key for the marker
 * @property {boolean} exact
 * @property {boolean} [formula]
 * @property {string} model
 * @property {Record<string, string>} mistakes
 */

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} title
 * @property {string} form
 * @property {Blank[]} blanks
 * @property {string} figures
 * @property {string} solution
 * @property {boolean} askedInConvention
 * @property {boolean} solvedInConvention
 */

/**
 * @typedef {object} Round
 * @property {string} variant its id
 * @property {string} visit in which it began
 * @property {boolean} review the problem was brought back
 * @property {Answers} answers
 * @property {Answers | null} checked the answers when they were last checked
 * @property {Record<string, boolean>} judged whether the student found each written answer or drawing right
 * @property {"" | "clean" | "missed"} outcome which never changes once it is known
 * @property {boolean} solved the solution has been shown
 */

/**
 * What the page says of a blank. One that a student judges is "later" until its model can give nothing away, and then "compare".
 * @typedef {Omit<Result, "verdict"> & {blank: Blank, verdict: "empty" | "right" | "wrong" | "unclear" | "later" | "compare"}} Mark
 */

/**
 * @param {string} variant
 * @param {string} visit
 * @returns {Round}
 */
export function newRound(variant, visit) {
  return { variant, visit, review: false, answers: {}, checked: null, judged: {}, outcome: "", solved: false };
}

/**
 * @param {unknown} value
 * @param {(entry: unknown) => boolean} isEntry
 */
function isRecord(value, isEntry) {
  return typeof value === "object" && value !== null && Object.values(value).every(isEntry);
}

/** @param {unknown} value */
function isAnswers(value) {
  return isRecord(value, (texts) => Array.isArray(texts) && texts.every((text) => typeof text === "string"));
}

/**
 * Reports whether what was stored is a round.
 * @param {unknown} stored
 * @returns {stored is Round}
 */
export function isRound(stored) {
  const { variant, visit, review, answers, checked, judged, outcome, solved } = Object(stored);
  return typeof variant === "string" && typeof visit === "string" && typeof review === "boolean" && typeof solved === "boolean" &&
    isAnswers(answers) && (checked === null || isAnswers(checked)) &&
    isRecord(judged, (right) => typeof right === "boolean") && ["", "clean", "missed"].includes(outcome);
}

/**
 * Reports whether a student who comes to a problem gets new numbers, and not the round that they left.
 * @param {Round} left
 * @param {{visit: string, due: boolean, movedOn: boolean}} arrival movedOn is false for a reload, Back or a link
 */
export function isSpent(left, { visit, due, movedOn }) {
  return movedOn ? left.solved || (due && left.outcome !== "") : left.solved && left.visit !== visit;
}

/** @param {Blank} blank */
export function isByHand(blank) {
  return blank.input === "written" || blank.input === "drawing";
}

/**
 * Returns a mark for each blank as it was last checked, or none if there has been no check.
 * @param {Round} round
 * @param {Blank[]} blanks
 * @param {import("./marker.js").Marker["mark"]} mark
 * @returns {Mark[]}
 */
export function marksOf({ checked, judged, solved }, blanks, mark) {
  if (!checked) return [];
  const results = blanks.map((blank) => ({ ...mark(blank.key, checked[blank.id] ?? []), blank }));
  const mayCompare = solved || results.every(({ blank, verdict }) => isByHand(blank) ? verdict !== "empty" : verdict === "right");
  return results.map(({ verdict, ...rest }) => {
    if (verdict !== "by-hand") return { ...rest, verdict };
    if (rest.blank.id in judged) return { ...rest, verdict: judged[rest.blank.id] ? "right" : "wrong" };
    return { ...rest, verdict: mayCompare ? "compare" : "later" };
  });
}

/**
 * Returns the round once its marks are known. An unclear or empty blank decides nothing.
 * @param {Round} round
 * @param {Mark[]} marks
 * @returns {Round}
 */
export function afterMarks(round, marks) {
  const missed = marks.some(({ verdict }) => verdict === "wrong");
  // There is no second try at an answer whose model has been seen.
  const over = marks.every(({ blank, verdict }) => verdict === "right" || (verdict === "wrong" && isByHand(blank)));
  return { ...round, outcome: round.outcome || (missed ? "missed" : over ? "clean" : ""), solved: round.solved || over };
}

/**
 * Returns the round once the student has asked for the solution.
 * @param {Round} round
 * @returns {Round}
 */
export function afterLooking(round) {
  return { ...round, outcome: round.outcome || "missed", solved: true };
}
