// Typesets a number that Go has read, and written as in "1/2−3√2/4".

/** @typedef {{sign: string, factor: string, radicand: string, denominator: string}} Term any part may be empty */

/**
 * Returns the terms of a number, or null if the text is something else, such as a list of tiles.
 * @param {string} text
 * @returns {Term[] | null}
 */
export function terms(text) {
  const found = [...text.matchAll(/([+−]?)(?=[\d√])([\d.]*)(?:√(\d+))?(?:\/(\d+))?/gy)];
  if (found.length === 0 || found.map(([whole]) => whole).join("") !== text) return null;
  return found.map(([, sign, factor, radicand = "", denominator = ""]) => ({ sign, factor, radicand, denominator }));
}

/**
 * @param {string} name
 * @param {...(Node | string)} children
 */
function element(name, ...children) {
  const made = document.createElementNS("http://www.w3.org/1998/Math/MathML", name);
  made.append(...children);
  return made;
}

/** @param {Term} term */
function typesetTerm({ sign, factor, radicand, denominator }) {
  const top = element("mrow");
  if (factor) top.append(element("mn", factor));
  if (radicand) top.append(element("msqrt", element("mn", radicand)));
  const size = denominator ? element("mfrac", top, element("mn", denominator)) : top;
  return sign ? [element("mo", sign), size] : [size];
}

/**
 * Returns a number as maths, and anything else as text.
 * @param {string} text
 * @returns {Node}
 */
export function typeset(text) {
  const parts = terms(text);
  return parts ? element("math", ...parts.flatMap(typesetTerm)) : document.createTextNode(text);
}
