// Draws the sampled bars under the exact chances, as SVG with one unit to a pixel.

import { barLabels, digitWidth, nearestBar, ticks } from "./axis.js";
import { byId, element, letters, word } from "./page.js";

/** @import {Figure, Question, Series} from "./types.js" */

const svg = byId("histogram");
const margin = { top: 40, right: 10, bottom: 38, left: 36 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {((x: number, y: number, r: number) => string)[]} The outline of each series' exact mark: a diamond, then a circle. */
const marks = [
  (x, y, r) => `M${x - 1.2 * r} ${y}L${x} ${y - 1.2 * r}L${x + 1.2 * r} ${y}L${x} ${y + 1.2 * r}z`,
  (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
];

const plotWidth = () => svg.getBoundingClientRect().width - margin.left - margin.right;

/**
 * Returns how many bars there is room for.
 * @param {number} series
 */
export const roomForBars = (series) => Math.min(120, Math.max(12, Math.floor(plotWidth() / (series > 1 ? 10 : 5.2))));

/**
 * Returns the bar that a finger or the mouse is at.
 * @param {Figure} figure
 * @param {MouseEvent} event
 */
export function barAt({ bars }, event) {
  return bars[nearestBar(bars, (event.clientX - svg.getBoundingClientRect().left - margin.left) / plotWidth() * bars.length)];
}

/**
 * @param {Figure} figure
 * @param {Question | null} question
 */
export function drawHistogram(figure, question) {
  const { width, height } = svg.getBoundingClientRect();
  const [left, right, top, bottom] = [margin.left, width - margin.right, margin.top, height - margin.bottom];
  const slot = (right - left) / figure.bars.length;
  // Room is left above the exact chances, so that the frame keeps still while the sample wavers.
  const tallest = Math.max(...figure.series.flatMap(({ exact, sampled }) => [...(exact ?? []).map((h) => 1.15 * h), ...sampled])) || 1;
  const ceiling = 1.04 * (figure.counts ? tallest : Math.min(100, tallest));
  /** @param {number} at in bars */
  const x = (at) => left + at * slot;
  /** @param {number} value */
  const y = (value) => bottom - value / ceiling * (bottom - top);
  /**
   * Centres a text as nearly as the figure's edges allow.
   * @type {(text: string, centre: number, baseline: number, kind?: string) => Element}
   */
  const centred = (text, centre, baseline, kind = "") => {
    const half = text.length * digitWidth / 2;
    return shape("text", { class: `centred ${kind}`, x: 2 * half > width ? width / 2 : Math.max(half, Math.min(width - half, centre)), y: baseline }, text);
  };

  const parts = [shape("text", { x: 0, y: 13 }, figure.up), centred(figure.across, (left + right) / 2, height - 5)];
  if (question && !question.fault) {
    const edge = x(question.edge);
    const [from, to] = question.side === "at-least" ? [edge, right] : [left, edge];
    parts.push(
      shape("rect", { class: "asked", x: from, y: top, width: to - from, height: bottom - top }),
      shape("path", { class: "edge", d: `M${edge} ${top - 4}V${bottom}` }),
      centred(question.caption, edge, top - 8, "caption"),
    );
  }
  for (const { value, label } of ticks(0, ceiling, Math.max(figure.counts ? 1 : 0, ceiling * 28 / (bottom - top)))) {
    parts.push(shape("path", { class: "grid", d: `M${left} ${y(value)}H${right}` }), shape("text", { class: "level", x: left - 5, y: y(value) + 4 }, label));
  }
  for (const { at, label } of barLabels(figure, right - left)) {
    parts.push(shape("path", { class: "axis", d: `M${x(at)} ${bottom}v4` }), centred(label.replace("-", "−"), x(at), bottom + 17));
  }

  const barWidth = Math.min(64, (slot * 0.84 - 0.75) / figure.series.length); // less its outline
  const radius = Math.max(2.3, Math.min(4.5, barWidth / 2));
  const layers = figure.series.map(({ exact, sampled, latest }, n) => {
    /** @param {number} i */
    const centre = (i) => x(i + 0.5) + (n - (figure.series.length - 1) / 2) * barWidth;
    /** @param {number} i */
    const bar = (i) => (sampled[i] ? `M${centre(i) - barWidth / 2} ${bottom}V${y(sampled[i])}h${barWidth}V${bottom}z` : "");
    return [
      shape("path", { class: `sampled series-${n}`, d: sampled.map((_, i) => bar(i)).join("") }),
      shape("path", { class: `latest series-${n}`, d: bar(latest) }),
      shape("path", { class: `exact series-${n}`, d: (exact ?? []).map((h, i) => (h ? marks[n](centre(i), y(h), radius) : "")).join("") }),
    ];
  });
  parts.push(...layers.flatMap((layer) => layer.slice(0, 2)), shape("path", { class: "axis", d: `M${left} ${bottom}H${right}` }), ...layers.map((layer) => layer[2]));
  byId("drawing").replaceChildren(...parts);
  svg.setAttribute("aria-label", figure.alt);
  byId("legend").replaceChildren(...figure.series.map((series, n) => legendEntry(series, n, figure.series.length > 1)));
}

/**
 * @param {Series} series
 * @param {number} n its index
 * @param {boolean} isCompared
 */
function legendEntry({ exact, missing }, n, isCompared) {
  /** @type {(kind: string, d: string) => HTMLElement} */
  const key = (kind, d) => element("span", {}, shape("svg", { width: 14, height: 14, "aria-hidden": "true" }, shape("path", { class: `${kind} series-${n}`, d })), word(kind));
  return element("li", {},
    ...(isCompared ? [element("b", {}, letters[n])] : []),
    key("sampled", "M1 1h12v12H1z"),
    exact ? key("exact", marks[n](7, 7, 4.5)) : element("span", {}, missing));
}
