// Starts JupyterLite, and shows how far it has got.

import { unpack } from "#site/unpack.js";
import { endProgress, showBar, showNotice, showProgress } from "./bar.js";
import { configuration } from "./configuration.js";
import { root, site, word } from "./site.js";

/** @param {string} address */
function runScript(address) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror })));
}

async function start() {
  const config = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  config.textContent = JSON.stringify(configuration());
  const [chunks, { started }] = await Promise.all([
    unpack(new URL("build/startup.bin", root), {
      type: "text/javascript;charset=utf-8",
      onProgress: (loaded, total) => showProgress("loading-app", loaded, total),
    }).then((response) => response.blob()),
    import("./plugins.js"),
    import("./fetching.js").then(({ schemas }) => schemas),
  ]);
  const address = URL.createObjectURL(chunks);
  await runScript(address);
  URL.revokeObjectURL(address);
  await runScript(new URL(`build/${site.page}/bundle.js`, root).href);
  // JupyterLite tells nobody when it fails to start.
  const watch = new AbortController();
  const fillPage = await new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason), { signal: watch.signal });
    addEventListener("error", (event) => event.target instanceof HTMLScriptElement && reject(event), { capture: true, signal: watch.signal });
    started.then(resolve, reject);
  }).finally(() => watch.abort());
  await fillPage();
}

showBar();
showProgress("loading-app");
// A page that Back brings out of the browser's memory may hold an older version of its notebook.
addEventListener("pageshow", (event) => event.persisted && location.reload());
start()
  .catch((error) => {
    console.error(error);
    showNotice(word("app-failed"), () => location.reload());
  })
  .finally(() => endProgress("loading-app"));
