// Runs the Go program that reads, counts and rolls an experiment. No script of this page does any of those.

import { unpack } from "#site/unpack.js";

/** @import {Fault, Wish, View} from "./types.js" */

/** @typedef {{module: WebAssembly.Module, script: string}} Build script is the address of the worker's source, in memory. */

/**
 * Fetches all that a worker needs, so that the page can start any number of them with no network.
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {Promise<Build>}
 */
export async function download(onProgress) {
  /** @param {string} file */
  const source = async (file) => {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    return `${await response.text()}\n`;
  };
  const [module, ...sources] = await Promise.all([
    WebAssembly.compileStreaming(unpack(new URL("roller.bin", import.meta.url), { type: "application/wasm", onProgress })),
    source("wasm_exec.js"),
    source("worker.js"),
  ]);
  return { module, script: URL.createObjectURL(new Blob(sources, { type: "text/javascript" })) };
}

/** One run of the program, in a worker of its own. After end, every answer is null. */
export class Program {
  /** @type {Worker | null} */
  #worker;
  /** @type {((reply: unknown) => void)[]} */
  #waiting = [];

  /**
   * @param {Build} build
   * @param {() => void} onCrash
   */
  constructor({ module, script }, onCrash) {
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => this.#worker && onCrash();
    this.#worker.postMessage(module);
  }

  /**
   * Reads the expressions, and returns the fault of each.
   * @param {string} language
   * @param {string[]} expressions
   * @returns {Promise<(Fault | null)[] | null>}
   */
  open(language, expressions) {
    return this.#ask({ open: { language, expressions } });
  }

  /**
   * Counts the exact chances. Until then a view has only samples.
   * @returns {Promise<true | null>}
   */
  count() {
    return this.#ask({ count: true });
  }

  /**
   * Rolls towards the trials that are wished for. A slow game returns with fewer, to be asked again.
   * @param {Wish} wish
   * @returns {Promise<View | null>}
   */
  view({ seed, trials, side, number, bars, table }) {
    return this.#ask({ view: { seed, trials, side, number, bars, table } });
  }

  /** Stops the program at once, whatever it is doing. */
  end() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }

  /**
   * @template Reply
   * @param {object} request
   * @returns {Promise<Reply | null>}
   */
  #ask(request) {
    if (!this.#worker) return Promise.resolve(null);
    this.#worker.postMessage(request);
    return new Promise((resolve) => this.#waiting.push((reply) => resolve(/** @type {Reply | null} */ (reply))));
  }
}
