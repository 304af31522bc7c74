// Loads a hand-in back into the page, as on another device.

import { element, say, typedElement } from "#web/homework/elements.js";
import { decode } from "#web/homework/line.js";

/** @typedef {import("#web/homework/store.js").Saved} Saved */

/** No hand-in is nearly this many bytes. */
const largestFile = 4 << 20;

/**
 * @param {import("#web/homework/main.js").Settings} settings
 * @param {(work: Saved | undefined) => Saved | undefined} replace puts work in the page, and returns what was there
 * @returns {() => void} forgets all that was loaded or replaced
 */
export function startLoading({ page, words }, replace) {
  const chooser = typedElement("load-file", HTMLInputElement);
  const pasted = typedElement("load-line", HTMLTextAreaElement);
  const undo = element("undo-load");
  /** @type {Saved | undefined} */
  let replaced;
  const forget = () => {
    [replaced, undo.hidden, pasted.value] = [undefined, true, ""];
    say("loaded", "");
  };
  /** @param {string} text */
  const load = async (text) => {
    const work = await decode(page, text);
    if (typeof work === "string") return say("loaded", words[work], true);
    [replaced, undo.hidden, pasted.value] = [replace(work), false, ""];
    say("loaded", words["loaded"]);
  };

  element("load").addEventListener("click", () => load(pasted.value));
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await load(await file.slice(0, largestFile).text());
    chooser.value = "";
  });
  undo.addEventListener("click", () => {
    replace(replaced);
    forget();
  });
  return forget;
}
