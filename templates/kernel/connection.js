// The page's end of one worker. It carries one request at a time, and serves the worker's calls to the drive.

/** @import {Drive, Handlers, Output} from "./client.js" */
/** @import {Change} from "./files.js" */

/** @typedef {{type: string} & Record<string, unknown>} Request as internal/site/kernel reads it */

/**
 * @typedef {Output
 *   | {type: "reply", content: unknown, changes: Change[]}
 *   | {type: "step", content: object}
 *   | {type: "input_request", content: {prompt: string, password: boolean}}
 *   | {type: "drive", method: "list" | "read", path: string}
 *   | {type: "ended", crash: string}} Message from the worker
 */

/** The failure of a request whose worker did not outlive it. */
export class Ended extends Error {
  /** @param {string} crash the report of Go or of the browser, or "" if the page ended the worker */
  constructor(crash) {
    super(crash.split("\n")[0] || "the kernel was ended");
    // Browsers word the end of their own stack in different ways, and Go never learns of it.
    this.crash = /call stack size|too much recursion/i.test(crash) ? "fatal error: stack overflow" : crash;
  }
}

export class Connection {
  /** @type {Ended | undefined} */
  ended;

  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: "dotcross kernel" });
  #drive;
  #onStep;
  /** @type {{resolve(reply: unknown): void, reject(error: Error): void, handlers?: Handlers, deadline?: number} | undefined} */
  #pending;
  /** @type {Change[]} */
  #changes = [];

  /**
   * @param {Drive} drive
   * @param {(step: object) => void} onStep
   */
  constructor(drive, onStep) {
    this.#drive = drive;
    this.#onStep = onStep;
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => this.end(event.message || "the kernel's scripts could not be loaded");
  }

  /**
   * @template Reply
   * @param {Request} request
   * @param {Handlers} [handlers]
   * @returns {Promise<Reply>}
   */
  request(request, handlers) {
    return new Promise((resolve, reject) => {
      if (this.ended) throw this.ended;
      this.#worker.postMessage(request);
      this.#pending = { resolve, reject, handlers };
    });
  }

  /**
   * Stops the request, and ends the worker if it has not replied in time.
   * @param {number} patience in ms
   */
  interrupt(patience) {
    if (!this.#pending) return;
    this.#worker.postMessage({ type: "interrupt" });
    this.#pending.deadline ??= setTimeout(() => this.end(), patience);
  }

  /** Makes the changes that the worker has reported. It returns the first that failed. */
  async saveFiles() {
    let fault;
    for (const change of this.#changes.splice(0)) {
      try {
        await (change.method === "write" ? this.#drive.write(change.path, change.bytes) : this.#drive[change.method](change.path));
      } catch (error) {
        fault ??= { path: change.path, reason: error instanceof Error ? error.message : String(error) };
      }
    }
    return fault;
  }

  end(crash = "") {
    this.#worker.terminate();
    this.#worker.onmessage = null;
    this.ended ??= new Ended(crash);
    this.#settle()?.reject(this.ended);
  }

  #settle() {
    const pending = this.#pending;
    this.#pending = undefined;
    clearTimeout(pending?.deadline);
    return pending;
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "reply":
        this.#changes = this.#changes.concat(message.changes);
        return this.#settle()?.resolve(message.content);
      case "step":
        return this.#onStep(message.content);
      case "input_request":
        return this.#askUser(message.content);
      case "drive":
        return this.#callDrive(message);
      case "ended":
        return this.end(message.crash);
      default:
        return this.#pending?.handlers?.onOutput(message);
    }
  }

  /** @param {{prompt: string, password: boolean}} request */
  async #askUser(request) {
    const asker = this.#pending;
    const endOfInput = "\x04";
    const value = await asker?.handlers?.onInput?.(request).catch(() => endOfInput);
    if (this.#pending === asker) this.#worker.postMessage({ type: "input_reply", value });
  }

  /** @param {{method: "list" | "read", path: string}} call */
  async #callDrive({ method, path }) {
    try {
      this.#worker.postMessage({ type: "drive_reply", value: await this.#drive[method](path) });
    } catch {
      this.#worker.postMessage({ type: "drive_reply" });
    }
  }
}
