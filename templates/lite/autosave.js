// Saves a document as it is typed.

import { showSaved } from "./bar.js";
import { root } from "./site.js";
import { freePath } from "./work.js";

/** @import {Drive} from "./drive.js" */
/** @import {Context} from "./jupyter.js" */

/** How long a change waits for others, in ms. */
const delay = 400;

// The drive cannot be written while a page closes, so the last changes wait in localStorage for the next page.
const draftPrefix = `dotcross.draft ${root.pathname} `;

/** @typedef {{text: string, left: number}} Draft left is when the page closed, in ms since 1970 */

/**
 * Moves drafts into the drive. One whose file has been saved since then gets a name of its own.
 * @param {Drive} drive
 */
export async function recoverDrafts(drive) {
  for (const [key, value] of Object.entries(localStorage)) {
    if (!key.startsWith(draftPrefix)) continue;
    /** @type {Draft} */
    const { text, left } = JSON.parse(value);
    const path = await freePath(drive, key.slice(draftPrefix.length), async (taken) => {
      return key.endsWith(` ${taken}`) && Date.parse((await drive.find(taken))?.last_modified ?? "") <= left;
    });
    await drive.write(path, new TextEncoder().encode(text));
    localStorage.removeItem(key);
  }
}

export class Autosave {
  #context;
  #changes = 0;
  #savedChanges = 0;
  #stopped = false;
  #saving = Promise.resolve();
  /** @type {number | undefined} */
  #timer;

  /** @param {Context} context one that is ready */
  constructor(context) {
    this.#context = context;
    context.model.contentChanged.connect(() => this.#changed());
    document.addEventListener("visibilitychange", () => this.#saveQuietly());
    addEventListener("beforeunload", (event) => this.#keepDraft() || event.preventDefault());
    addEventListener("pagehide", () => this.#keepDraft());
    showSaved("saved");
  }

  /** Saves now, and fails if that does. */
  flush() {
    const save = () => this.#save();
    return (this.#saving = this.#saving.then(save, save));
  }

  /** Saves no more, because the file has been replaced and the page is about to be. */
  stop() {
    this.#stopped = true;
  }

  get #unsaved() {
    return !this.#stopped && this.#savedChanges < this.#changes;
  }

  #changed() {
    if (!this.#unsaved) showSaved("saving");
    this.#changes++;
    this.#timer ??= setTimeout(() => this.#saveQuietly(), delay);
  }

  #saveQuietly() {
    this.flush().catch(console.error); // the bar says so
  }

  async #save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    const changes = this.#changes;
    try {
      await this.#context.save();
    } catch (error) {
      showSaved("not-saved");
      throw error;
    }
    this.#savedChanges = changes;
    localStorage.removeItem(draftPrefix + this.#context.path);
    showSaved(this.#unsaved ? "saving" : "saved");
  }

  /** Reports whether the page can close without loss. */
  #keepDraft() {
    if (!this.#unsaved) return true;
    try {
      localStorage.setItem(draftPrefix + this.#context.path, JSON.stringify({ text: this.#context.model.toString(), left: Date.now() }));
      return true;
    } catch {
      return false; // there is no room
    }
  }
}
