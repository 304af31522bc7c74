// The worker in which the Go program runs. program.js puts Go's wasm_exec.js in front of this file, so it imports nothing.

/** @type {Promise<void> | undefined} */
let started;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new (Reflect.get(globalThis, "Go"))();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}

// The first message is the program. Each later one is a request, and gets one reply.
addEventListener("message", async ({ data }) => {
  if (!started) return void (started = start(data));
  try {
    await started;
    postMessage(JSON.parse(Reflect.get(globalThis, "dotcrossExperiments")(JSON.stringify(data))));
  } catch (error) {
    reportError(error);
  }
});
