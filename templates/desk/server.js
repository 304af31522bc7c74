// Talks to dotcross. Requests go one at a time, so decisions are stored in the order in which they were made.

/** @typedef {import("./types.js").Outcome} Outcome */
/** @typedef {"gone" | "failed"} Trouble */

export class Server {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #stopped = false;
  #events;
  /** How many decisions have been made and not yet stored. */
  unsaved = 0;
  /** How many have been made in all. */
  made = 0;

  /** @param {{saving(): void, saved(outcome: Outcome): void, stopped(trouble: Trouble, detail: string): void}} events */
  constructor(events) {
    this.#events = events;
  }

  /**
   * Stores a decision. If that fails the desk stops: nothing more is sent, and the promise is never settled.
   * @param {string} path
   * @param {object} decision
   * @returns {Promise<Outcome>}
   */
  async decide(path, decision) {
    this.unsaved++;
    this.made++;
    this.#events.saving();
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(decision), keepalive: true };
    const outcome = /** @type {Outcome} */ (await (this.#last = this.#last.then(() => this.#request(path, init))));
    this.unsaved--;
    this.#events.saved(outcome);
    return outcome;
  }

  /**
   * Fetches something once all decisions so far are stored.
   * @template T
   * @param {string} path
   * @returns {Promise<T>}
   */
  async get(path) {
    await this.#last;
    return /** @type {Promise<T>} */ (this.#request(path));
  }

  /**
   * @param {string} path
   * @param {RequestInit} [init]
   * @returns {Promise<unknown>}
   */
  async #request(path, init) {
    try {
      if (!this.#stopped) {
        const response = await fetch(path, init);
        if (response.ok) return await response.json();
        // Another run of dotcross on the same port has another token.
        this.#stop(response.status === 403 ? "gone" : "failed", await response.text());
      }
    } catch {
      this.#stop("gone", "");
    }
    return new Promise(() => {});
  }

  /**
   * @param {Trouble} trouble
   * @param {string} detail
   */
  #stop(trouble, detail) {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#events.stopped(trouble, detail);
  }
}
