// The page's end of the live kernel, which runs as WebAssembly in a worker.
// Requests and replies are the contents of Jupyter's messages; a cursor counts code points.

import { Connection, Ended } from "./connection.js";
import { download } from "./download.js";

/** @typedef {{name: string, folder: boolean, size: number, modified: number}} Entry modified is in ms since 1970. */

/**
 * The user's files. Paths have slashes and no leading one, and the root is "".
 * The kernel lists and reads only what a cell asks for, and makes the cell's changes, in order, before its reply.
 * @typedef {object} Drive
 * @property {(path: string) => Promise<Entry[]>} list what is in a folder
 * @property {(path: string) => Promise<Uint8Array>} read
 * @property {(path: string, bytes: Uint8Array) => Promise<void>} write makes or replaces a file, in a folder that exists
 * @property {(path: string) => Promise<void>} makeFolder
 * @property {(path: string) => Promise<void>} remove a file, or a folder that is empty
 */

/**
 * @typedef {object} Options
 * @property {string} language of the kernel's messages and the kit's figures: "en", "ja" or "th"
 * @property {Drive} drive
 * @property {string} [folder] the notebook's folder in the drive, where cells run
 * @property {(loaded: number, total: number) => void} [onProgress] bytes of the download
 * @property {number} [patience] how many ms a cell gets to obey interrupt, before its worker is ended and its values lost
 */

/** @typedef {{data: Record<string, string>, metadata: object, transient?: {display_id: string}}} Display */
/** @typedef {{ename: string, evalue: string, traceback: string[]}} Failure */

/**
 * A message for the IOPub channel.
 * @typedef {{type: "stream", content: {name: "stdout" | "stderr", text: string}}
 *   | {type: "display_data" | "update_display_data", content: Display}
 *   | {type: "execute_result", content: Display & {execution_count: number}}
 *   | {type: "clear_output", content: {wait: boolean}}
 *   | {type: "error", content: Failure}} Output
 */

/**
 * @typedef {object} Handlers
 * @property {(output: Output) => void} onOutput
 * @property {(request: {prompt: string, password: boolean}) => Promise<string>} [onInput] Without it, standard input is empty.
 *   If the cell is stopped first, the answer is ignored.
 * @property {number} [count] the number beside the cell; by default, one more than the last
 */

/** @typedef {{status: "ok", execution_count: number} | {status: "error", execution_count: number} & Failure} ExecuteReply */
/** @typedef {{status: "ok", matches: string[], cursor_start: number, cursor_end: number, metadata: object}} CompleteReply */
/** @typedef {{status: "ok", found: boolean, data: Record<string, string>, metadata: object}} InspectReply */
/** @typedef {{status: "complete" | "incomplete" | "invalid", indent?: string}} IsCompleteReply */

/**
 * @typedef {object} InfoReply
 * @property {"ok"} status
 * @property {string} protocol_version
 * @property {string} implementation
 * @property {string} implementation_version
 * @property {{name: string, version: string, mimetype: string, file_extension: string}} language_info
 * @property {string} banner
 * @property {{text: string, url: string}[]} help_links
 */

const defaultPatience = 10_000;

/** One notebook's kernel. Requests may be made as soon as start has been called, and are served in order. */
export class Kernel {
  /** @type {Options | undefined} */
  #options;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {object[]} The session's steps, from which a new worker learns its functions and types. */
  #past = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<AbortController>} Of the cells that have been asked for and not answered. */
  #cells = new Set();
  #count = 0;
  #disposed = false;

  /**
   * Downloads and starts the kernel. If that fails, so does this, and the next request tries again.
   * @param {Options} options
   * @returns {Promise<void>}
   */
  async start(options) {
    this.#options = options;
    await this.#inTurn(() => this.#connect());
  }

  /** @returns {Promise<InfoReply>} */
  info() {
    return this.#ask({ type: "kernel_info_request" });
  }

  /**
   * Runs a cell. If it fails, onOutput gets an "error" before the reply.
   * @param {string} code
   * @param {Handlers} handlers
   * @returns {Promise<ExecuteReply>}
   */
  execute(code, handlers) {
    const stop = new AbortController();
    this.#cells.add(stop);
    return this.#inTurn(() => this.#run(code, handlers, stop.signal).finally(() => this.#cells.delete(stop)));
  }

  /**
   * @param {string} code
   * @param {number} cursor
   * @returns {Promise<CompleteReply>}
   */
  complete(code, cursor) {
    return this.#ask({ type: "complete_request", code, cursor_pos: cursor });
  }

  /**
   * @param {string} code
   * @param {number} cursor
   * @returns {Promise<InspectReply>}
   */
  inspect(code, cursor) {
    return this.#ask({ type: "inspect_request", code, cursor_pos: cursor });
  }

  /**
   * @param {string} code
   * @returns {Promise<IsCompleteReply>}
   */
  isComplete(code) {
    return this.#ask({ type: "is_complete_request", code });
  }

  /** Stops the running cell, or the next if none has begun. Its reply is then an error. */
  interrupt() {
    const [first] = this.#cells;
    first?.abort();
  }

  /** Ends the worker. Requests that are waiting fail. */
  dispose() {
    this.#disposed = true;
    this.#connection?.end();
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @template Reply
   * @param {import("./connection.js").Request} request
   * @returns {Promise<Reply>}
   */
  #ask(request) {
    return this.#inTurn(async () => (await this.#connect()).request(request));
  }

  /** Returns the connection to a worker that is running, which may be a new one. */
  async #connect() {
    if (!this.#options) throw new Error("the kernel has not been started");
    if (this.#connection && !this.#connection.ended) return this.#connection;
    const { drive, language, folder = "", onProgress } = this.#options;
    const build = await download(onProgress);
    if (this.#disposed) throw new Error("the kernel has been shut down");
    if (this.#connection) this.#past.push({ ended: true });
    this.#connection = new Connection(drive, (step) => this.#past.push(step));
    await this.#connection.request({ type: "start", ...build, language, folder, past: this.#past });
    return this.#connection;
  }

  /**
   * @param {string} code
   * @param {Handlers} handlers
   * @param {AbortSignal} stop
   * @returns {Promise<ExecuteReply>}
   */
  async #run(code, handlers, stop) {
    const count = (this.#count = handlers.count ?? this.#count + 1);
    const connection = await this.#connect();
    const reply = connection.request({ type: "execute_request", code, count, allow_stdin: !!handlers.onInput }, handlers);
    const interrupt = () => connection.interrupt(this.#options?.patience ?? defaultPatience);
    stop.addEventListener("abort", interrupt);
    if (stop.aborted) interrupt();
    try {
      const result = /** @type {ExecuteReply} */ (await reply);
      const fault = await connection.saveFiles();
      if (fault) await connection.request({ type: "not_saved", ...fault }, handlers);
      return result;
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      return (await this.#connect()).request({ type: "report_end", count, crash: error.crash }, handlers);
    }
  }
}
