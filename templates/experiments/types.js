// What the page and the Go program send each other. internal/site/roller describes each field.

/** @typedef {{column: number, text: string}} Fault */

/** @typedef {{seed: string, trials: number, side: import("./address.js").Side, number: string, bars: number, table: boolean}} Wish */

/**
 * @typedef {object} View
 * @property {number} trials
 * @property {string} failure
 * @property {Figure} figure
 * @property {Question | null} question
 * @property {Section[]} summary
 * @property {Section[]} outcomes
 * @property {string[]} notes
 */

/**
 * @typedef {object} Figure
 * @property {number} start
 * @property {number} width
 * @property {boolean} grouped
 * @property {boolean} listed
 * @property {Bar[]} bars
 * @property {Series[]} series
 * @property {string} across
 * @property {string} up
 * @property {boolean} counts
 * @property {string} alt
 */

/** @typedef {{label: string, low: string, high: string, tail: boolean}} Bar */
/** @typedef {{exact: number[] | null, missing: string, sampled: number[], latest: number}} Series */
/** @typedef {{side: import("./address.js").Side, number: string, fault: string, edge: number, bar: number, caption: string}} Question */
/** @typedef {{heading: string, rows: {label: string, asked: boolean, cells: Cell[]}[]}} Section */
/** @typedef {{series: number, exact: string, fraction: string, sampled: string, remark: string}} Cell */

export {};
