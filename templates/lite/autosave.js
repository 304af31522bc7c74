// Saves a document as it is typed.

import { showNotice, showSaved } from "./bar.js";
import { nameOf } from "./paths.js";
import { root, word } from "./site.js";
import { freePath } from "./work.js";

/** @import {Drive} from "./drive.js" */
/** @import {Context} from "./jupyter.js" */

/** How long a change waits for others, in ms. */
const delay = 400;

// The drive cannot be written while a page closes, so the last changes wait in localStorage for the next page.
const draftPrefix = `dotcross.draft ${root.pathname} `;

/**
 * Its times are in ms since 1970.
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} base when the version that the page last read or saved was written
 * @property {number} saving when the page began a save that it did not see end; left, if there was none
 * @property {number} left when the page closed
 */

/**
 * Moves drafts into the drive. One whose file another tab has saved gets a name of its own.
 * @param {Drive} drive
 */
export async function recoverDrafts(drive) {
  for (const [key, value] of Object.entries(localStorage)) {
    if (!key.startsWith(draftPrefix)) continue;
    /** @type {Draft} */
    const { text, base, saving, left } = JSON.parse(value);
    const wanted = key.slice(draftPrefix.length);
    const path = await freePath(drive, wanted, async (taken) => {
      const written = Date.parse((await drive.find(taken))?.last_modified ?? "");
      return taken === wanted && (written === base || (saving <= written && written <= left));
    });
    await drive.write(path, new TextEncoder().encode(text));
    localStorage.removeItem(key);
    if (path !== wanted) showNotice(word("draft-beside", nameOf(wanted), nameOf(path)));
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
  /** @type {number | undefined} when the save that is under way began */
  #savingSince;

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
      this.#savingSince = Date.now();
      await this.#context.save();
    } catch (error) {
      showSaved("not-saved");
      throw error;
    } finally {
      this.#savingSince = undefined;
    }
    this.#savedChanges = changes;
    localStorage.removeItem(draftPrefix + this.#context.path);
    showSaved(this.#unsaved ? "saving" : "saved");
  }

  /** Reports whether the page can close without loss. */
  #keepDraft() {
    if (!this.#unsaved) return true;
    const { path, model, contentsModel } = this.#context;
    const left = Date.now();
    // A save that is asking whose version to keep has written nothing.
    const saving = document.querySelector(".jp-Dialog") ? left : (this.#savingSince ?? left);
    /** @type {Draft} */
    const draft = { text: model.toString(), base: Date.parse(contentsModel.last_modified), saving, left };
    try {
      localStorage.setItem(draftPrefix + path, JSON.stringify(draft));
      return true;
    } catch {
      return false; // there is no room
    }
  }
}
