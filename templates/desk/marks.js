// The marks that a written answer can be given.

/** The most points for which one key gives a mark. Above it, the mark is typed. */
export const mostByOneKey = 9;

/**
 * Lists the marks that have a button: every half, or for many points every whole one.
 * @param {number} points
 */
export function marksUpTo(points) {
  const step = points <= 5 ? 0.5 : Math.ceil(points / 20);
  return [...new Set([...Array.from({ length: Math.floor(points / step) + 1 }, (_, i) => i * step), points])];
}

/**
 * Reads a typed mark, or returns undefined if it is not one from 0 to points.
 * @param {string} text
 * @param {number} points
 */
export function parseMark(text, points) {
  return /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= points ? Number(text) : undefined;
}

/** @param {number} mark */
export const markText = (mark) => (mark % 1 === 0.5 ? `${Math.floor(mark) || ""}½` : String(mark));
