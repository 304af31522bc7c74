// Chooses what to tell a student about an entry that Go could not read. It decides nothing about the entry.

/** @type {[RegExp, string][]} */
const likelyCauses = [
  [/\/[^+\-−*×]*[\d)] ?(?:[√(]|sqrt)|\/[^+\-−*×()]*\//i, "advice-bar"],
  [/\d \d+ ?\//, "advice-mixed"],
  [/\d ?[,、;] ?[\d\-−]/, "advice-comma"],
];

/**
 * Returns the key of the advice, in the area "web".
 * @param {string} kind "number", "cells" or "formula"
 * @param {string} typed
 */
export function advice(kind, typed) {
  const text = typed.normalize("NFKC");
  if (text.split("(").length !== text.split(")").length) return "advice-brackets";
  if (kind === "cells") return "advice-tiles";
  if (kind === "formula") return "advice-formula";
  return likelyCauses.find(([pattern]) => pattern.test(text))?.[1] ?? "advice-number";
}
