// JupyterLite's configuration, which depends on the site's address and the reader's language.

import { menus } from "./menus.js";
import { liveKernel } from "./notebook.js";
import { language, root, site, word } from "./site.js";

const disabledExtensions = [
  // Our own plugins do these jobs.
  "@jupyter-notebook/application-extension:dirty",
  "@jupyter-notebook/application-extension:tree-updater",
  "@jupyterlite/application-extension:opener",
  "@jupyterlite/notebook-application-extension:path-opener",
  // Plain http has no service worker, and nothing here needs one.
  "@jupyterlite/application-extension:service-worker-manager",
  // These lead to other sites, or to apps and files that the site does not have.
  "@jupyter-notebook/application-extension:pages",
  "@jupyter-notebook/console-extension",
  "@jupyter-notebook/help-extension",
  "@jupyter-notebook/notebook-extension:close-tab",
  "@jupyter-notebook/notebook-extension:open-tree-tab",
  "@jupyter-notebook/notebook-extension:tab-icon",
  "@jupyterlab/console-extension",
  "@jupyterlab/docmanager-extension:open-browser-tab",
  "@jupyterlab/filebrowser-extension:open-browser-tab",
  "@jupyterlab/filebrowser-extension:open-url",
  "@jupyterlab/help-extension",
  "@jupyterlab/mainmenu-extension:recents",
  "@jupyterlab/notebook-extension:export",
  "@jupyterlab/notebook-extension:code-console",
  "@jupyterlab/tooltip-extension:consoles",
  "@jupyterlite/application-extension:share-file",
  "@jupyterlite/notebook-application-extension:logo",
  // The bar says what these would, or they would crowd a phone's screen.
  "@jupyter-notebook/application-extension:sidepanel",
  "@jupyter-notebook/application-extension:zen",
  "@jupyter-notebook/notebook-extension:checkpoints",
  "@jupyter-notebook/notebook-extension:edit-notebook-metadata",
  "@jupyter-notebook/notebook-extension:full-width-notebook",
  "@jupyter-notebook/notebook-extension:kernel-status",
  "@jupyter-notebook/notebook-extension:trusted",
  "@jupyterlab/running-extension",
  "@jupyterlite/apputils-extension:kernel-status",
];

/** @param {string[]} names */
const without = (...names) => names.map((name) => ({ name, disabled: true }));

function settings() {
  return {
    "@jupyter-notebook/application-extension:top": { visible: "no" },
    "@jupyter-notebook/notebook-extension:scroll-output": { autoScrollOutputs: false },
    "@jupyterlab/apputils-extension:notification": { checkForUpdates: false, fetchNews: "false" },
    "@jupyterlab/apputils-extension:themes": { "adaptive-theme": true },
    "@jupyterlab/docmanager-extension:plugin": { autosave: false, renameUntitledFileOnSave: false },
    "@jupyterlab/filebrowser-extension:browser": { showLastModifiedColumn: false, singleClickNavigation: true },
    "@jupyterlab/mainmenu-extension:plugin": { menus },
    "@jupyterlab/notebook-extension:panel": {
      toolbar: [
        ...without("save", "cut", "copy", "paste", "executionProgress"),
        { name: "run", command: "notebook:run-cell-and-select-next", label: word("run"), rank: 1 },
        { name: "interrupt", command: "notebook:interrupt-kernel", label: word("stop"), rank: 2 },
      ],
    },
    "@jupyterlab/notebook-extension:tracker": { autoStartDefaultKernel: true, codeCellConfig: { lineWrap: false, indentUnit: "Tab" }, windowingMode: "none" },
    "@jupyterlab/translation-extension:plugin": { locale: language },
  };
}

export function configuration() {
  // The names of the browser's stores come from baseUrl, which keeps two sites on one host apart.
  const baseUrl = root.pathname;
  return {
    appName: "JupyterLite",
    appVersion: site.version,
    baseUrl,
    appUrl: `/${site.page}`,
    notebookPage: site.page,
    fullStaticUrl: `${baseUrl}build`,
    settingsUrl: `${baseUrl}build/schemas`,
    themesUrl: "./build/themes",
    fullLabextensionsUrl: baseUrl.slice(0, -1),
    federated_extensions: [{ name: "dotcross", load: "remoteEntry.js", extension: "./extension" }],
    defaultKernelName: liveKernel.name,
    exposeAppInBrowser: true,
    disabledExtensions,
    settingsOverrides: settings(),
  };
}
