// JupyterLite loads this as it would an extension that webpack had built.
{
  const host = /** @type {{_JUPYTERLAB?: Record<string, object>}} */ (/** @type {unknown} */ (window));
  /** @type {import("./jupyter.js").ShareScope} */
  let shared;
  (host._JUPYTERLAB ??= {}).dotcross = {
    init(/** @type {typeof shared} */ scope) {
      shared = scope;
    },
    async get() {
      const plugins = await (await import("./plugins.js")).makePlugins(shared);
      return () => plugins;
    },
  };
}
