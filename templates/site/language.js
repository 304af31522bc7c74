// Chooses the reader's language, and remembers it.

import { recall, store } from "./storage.js";

const key = "dotcross.language";

/**
 * Returns the first wanted language that is on offer, or else the first on offer.
 * @param {readonly string[]} wanted tags such as "ja-JP", the most wanted first
 * @param {readonly string[]} offered
 */
export function choose(wanted, offered) {
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find((language) => offered.includes(language)) ?? offered[0];
}

/** Returns the language that the reader last read in, and then the browser's. */
export const preferences = () => [recall(key) ?? "", ...navigator.languages];

/** @param {string} language */
export const remember = (language) => store(key, language);
