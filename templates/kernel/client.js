// The page's end of the live kernel, which runs as WebAssembly in a worker.
// Requests and replies are the contents of Jupyter's messages; a cursor counts code points.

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

/** One notebook's kernel. Requests may be made as soon as start has been called, and are served in order. */
export class Kernel {
  /**
   * Downloads and starts the kernel. If that fails, so does this, and the next request tries again.
   * @param {Options} options
   * @returns {Promise<void>}
   */
  start(options) {
    return this.#request("start", options);
  }

  /** @returns {Promise<InfoReply>} */
  info() {
    return this.#request("kernel_info_request", {});
  }

  /**
   * Runs a cell. If it fails, onOutput gets an "error" before the reply.
   * @param {string} code
   * @param {Handlers} handlers
   * @returns {Promise<ExecuteReply>}
   */
  execute(code, handlers) {
    return this.#request("execute_request", { code, handlers });
  }

  /**
   * @param {string} code
   * @param {number} cursor
   * @returns {Promise<CompleteReply>}
   */
  complete(code, cursor) {
    return this.#request("complete_request", { code, cursor_pos: cursor });
  }

  /**
   * @param {string} code
   * @param {number} cursor
   * @returns {Promise<InspectReply>}
   */
  inspect(code, cursor) {
    return this.#request("inspect_request", { code, cursor_pos: cursor });
  }

  /**
   * @param {string} code
   * @returns {Promise<IsCompleteReply>}
   */
  isComplete(code) {
    return this.#request("is_complete_request", { code });
  }

  /** Stops the running cell, whose reply is then an error. */
  interrupt() {}

  /** Ends the worker. Requests that are waiting fail. */
  dispose() {}

  /**
   * @param {string} type
   * @param {object} content
   * @returns {Promise<never>}
   */
  #request(type, content) {
    return Promise.reject(new Error(`no worker serves ${type} yet`, { cause: content }));
  }
}
