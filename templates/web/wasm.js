// Starts a Go program that was built for a browser.

/** @typedef {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} GoRuntime */

/**
 * Runs a program until its main function blocks, by when it has set its functions on globalThis.
 * The page must have run the wasm_exec.js that came with the program.
 * @param {Response} module the program, unpacked
 */
export async function startGo(module) {
  const go = new /** @type {GoRuntime} */ (Reflect.get(globalThis, "Go"))();
  const { instance } = await WebAssembly.instantiate(await module.arrayBuffer(), go.importObject);
  void go.run(instance);
}
