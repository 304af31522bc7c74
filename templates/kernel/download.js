// Fetches and compiles the kernel's WebAssembly, once for all the notebooks of a page.

import { unpack } from "./unpack.js";

/** @typedef {{module: WebAssembly.Module, support: string, version: string}} Build support is the address of wasm_exec.js. */
/** @typedef {(loaded: number, total: number) => void} Progress */

/** @type {Promise<Build> | undefined} */
let build;

/** @type {Set<Progress>} */
const watchers = new Set();

/**
 * @param {Progress} [onProgress]
 * @returns {Promise<Build>}
 */
export async function download(onProgress = () => {}) {
  watchers.add(onProgress);
  try {
    return await (build ??= fetchBuild());
  } catch (error) {
    build = undefined;
    throw error;
  } finally {
    watchers.delete(onProgress);
  }
}

/** @returns {Promise<Build>} */
async function fetchBuild() {
  const response = await fetch(new URL("build.json", import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  /** @type {{version: string, module: string, support: string, size: number}} */
  const index = await response.json();
  const content = unpack(new URL(index.module, import.meta.url), {
    type: "application/wasm",
    onProgress: (loaded) => watchers.forEach((tell) => tell(loaded, index.size)),
  });
  return { module: await WebAssembly.compileStreaming(content), support: new URL(index.support, import.meta.url).href, version: index.version };
}
