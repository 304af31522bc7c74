// Finds the place of a fault in an expression.

/** How many characters are shown on each side of the place. */
const context = 24;

/**
 * Cuts an expression into what comes before a column, what is at it, and what follows. A long one is shortened.
 * What is at the column is a whole word or number, or one sign; past the end it is empty.
 * @param {string} expression
 * @param {number} column in characters, from 1, as Go counts them
 */
export function excerpt(expression, column) {
  const characters = [...expression];
  const [before, rest] = [characters.slice(0, column - 1), characters.slice(column - 1).join("")];
  const at = /^([\p{L}\p{M}_]{1,24}|[\p{N}.]{1,24}|.\p{M}*)?/su.exec(rest)?.[0] ?? "";
  const after = [...rest.slice(at.length)];
  return [
    (before.length > context ? "…" : "") + before.slice(-context).join(""),
    at,
    after.slice(0, context).join("") + (after.length > context ? "…" : ""),
  ];
}
