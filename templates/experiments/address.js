// Keeps an experiment in the fragment of the page's address, which no server sees.

/** @typedef {"at-least" | "at-most"} Side */

/**
 * @typedef {object} Experiment
 * @property {string[]} expressions one, or two to compare
 * @property {string} seed in digits, since a JavaScript number cannot hold every seed
 * @property {number} trials where the rolling stops
 * @property {Side} side
 * @property {string} number of the question, as it was typed; if it is empty, the program chooses one
 */

/** As many as "dotcross roll" runs, so that a seed gives the same numbers in both. */
export const usualTrials = 100_000;
export const maxTrials = 10_000_000;

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6);

/**
 * Returns the digits of a whole number, which may have commas, and the punctuation of the sentence that its link ended.
 * @param {string | null} field
 */
const digitsOf = (field) => /^(\d+(?:,\d{3})*)[\p{P}\s>]*$/u.exec(field ?? "")?.[1].replaceAll(",", "");

/**
 * Reads a fragment. What it lacks, or has in a form that cannot be used, gets the usual value.
 * @param {string} fragment with its "#"
 * @returns {Experiment | null} null if it names no experiment
 */
export function readFragment(fragment) {
  // Mail and chat programs may escape a link a second time. No expression has "%28" or "%2B".
  const text = (/%25(28|[23][A-F])/.test(fragment) ? fragment.replace(/%25(?=[\dA-F]{2})/g, "%") : fragment).replaceAll("&amp;", "&");
  // Someone who writes a link by hand means a plus by "+", and not a space.
  const fields = new URLSearchParams(text.slice(1).replaceAll("+", "%2B"));
  const roll = fields.get("roll");
  if (roll === null) return null;
  const [versus, seed, trials] = [fields.get("versus"), digitsOf(fields.get("seed")), digitsOf(fields.get("trials"))];
  const side = fields.has("at-most") ? "at-most" : "at-least";
  return {
    expressions: (versus === null ? [roll] : [roll, versus]).map(oneLine),
    seed: seed && BigInt(seed) < 2n ** 64n ? seed : newSeed(),
    trials: trials ? Math.min(Number(trials), maxTrials) : usualTrials,
    side,
    number: fields.get(side) ?? "",
  };
}

/** @param {Experiment} experiment */
export function writeFragment({ expressions: [roll, versus], seed, trials, side, number }) {
  const fields = new URLSearchParams({ roll });
  if (versus !== undefined) fields.set("versus", versus);
  if (number || side === "at-most") fields.set(side, number);
  if (trials !== usualTrials) fields.set("trials", String(trials));
  fields.set("seed", seed); // last, since a chat program leaves a final sign out of a link
  return `#${String(fields).replaceAll("+", "%20").replaceAll("*", "%2A")}`;
}

/**
 * Puts an experiment in the page's address.
 * @param {Experiment} experiment
 * @param {"push" | "replace"} entry whether Back leads to the one before
 */
export function record(experiment, entry) {
  const fragment = writeFragment(experiment);
  try {
    if (fragment !== location.hash) history[entry === "push" ? "pushState" : "replaceState"](null, "", fragment);
  } catch {
    // Safari refuses after many changes in a few seconds. The next one that it takes has the whole experiment.
  }
}

/**
 * Replaces each line break by a space.
 * @param {string} text
 */
export const oneLine = (text) => text.replace(/[\r\n]/g, " ");
