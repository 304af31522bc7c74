// Keeps a held or doubled key from deciding about something that nobody has seen.

/** How long a view must have been in sight, in milliseconds. It is longer than the gap in a double press. */
export const glance = 300;

export class Gate {
  #loaded = false;
  #open = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #changed;

  /** @param {(open: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Shuts the gate until the view is loaded. */
  shut() {
    this.#loaded = false;
    this.#set(false);
  }

  /** Says that all of the view is in sight. The gate opens a glance later. */
  loaded() {
    this.#loaded = true;
    this.#set(false);
    this.#timer = setTimeout(() => this.#set(true), glance);
  }

  /**
   * Reports whether a press may decide. One that may not starts the wait again, so that drumming on a key decides nothing.
   * @param {boolean} repeated the key is held, or this is the second of a double click
   */
  admits(repeated) {
    if (this.#open && !repeated) return true;
    if (this.#loaded) this.loaded();
    return false;
  }

  /** @param {boolean} open */
  #set(open) {
    clearTimeout(this.#timer);
    this.#open = open;
    this.#changed(open);
  }
}
