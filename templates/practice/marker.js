// Starts the Go program that reads and marks answers. No script of this page does either.

import { startGo } from "#web/wasm.js";

/**
 * @typedef {object} Result
 * @property {"empty" | "right" | "wrong" | "unclear" | "by-hand"} verdict
 * @property {string[]} mistakes the names of those that explain a wrong answer
 * @property {string} cause why it is unclear, as Go's mark.Cause
 * @property {number[]} boxes those that are empty or unreadable, if it is unclear
 * @property {{by: "row" | "cell", right: number, of: number}} [tally] how much is right of a wrong answer with part marks
 */

/**
 * A key is a blank's answer, as a quiz's record stores it.
 * @typedef {object} Marker
 * @property {(key: string, texts: string[]) => Result} mark
 * @property {(key: string, box: number, text: string) => string | null} read
 */

/** Runs Go's own script. It is not imported, since a browser never tries a failed import again. */
function loadSupport() {
  return new Promise((onload, onerror) => {
    const src = new URL("marker/wasm_exec.js", import.meta.url).href;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/**
 * @param {import("./loading.js").Get} get
 * @returns {Promise<Marker>}
 */
export async function loadMarker(get) {
  const [module] = await Promise.all([get("marker/marker.bin"), loadSupport()]);
  await startGo(module);
  /** @type {{mark(key: string, texts: string[]): string | Error, read: Marker["read"]}} */
  const { mark, read } = Reflect.get(globalThis, "dotcrossMarker");
  return {
    read,
    mark(key, texts) {
      const result = mark(key, texts);
      if (result instanceof Error) throw result;
      return JSON.parse(result);
    },
  };
}
