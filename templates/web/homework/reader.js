// Starts the Go reader, which is at the very end of the page.

import { bytesOf, through } from "#web/homework/line.js";
import { startGo } from "#web/wasm.js";

/** @typedef {{tiles?: boolean, name?: string, unit?: string, axes?: string, entry?: number, symbols?: {name: string}[]}} Box Go's reading.Box */

/**
 * Returns the function that reads a box, or undefined if the page has no reader.
 * @param {Record<string, Box[]>} boxes by blank
 * @returns {Promise<import("#web/readings.js").Read | undefined>}
 */
export async function startReader(boxes) {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const base64 = document.getElementById("reader")?.textContent;
  if (!base64) return undefined;
  await startGo(through(bytesOf(base64), new DecompressionStream("gzip")));
  const read = /** @type {(box: Box, text: string) => string | null} */ (Reflect.get(globalThis, "dotcrossRead"));
  return (blank, box, text) => read(boxes[blank][box], text);
}
