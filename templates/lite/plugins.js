// The extension's plugins.

import { offerOpen, openDocument } from "./documents.js";
import { Drive } from "./drive.js";
import { fetchNotebooksOnce, fetchSchemasOnce, listOnlyPublishedFolders } from "./fetching.js";
import { loadModules } from "./jupyter.js";
import { registerKernel } from "./kernel.js";
import { adoptUploads, pathOpener, showFolder } from "./navigation.js";
import { showUntrustedOutputs } from "./outputs.js";
import { site } from "./site.js";

/** @import {App, BrowserDrive, DocumentManager, FileBrowser, KernelClient, KernelSpecs, RenderMimeRegistry, ShareScope} from "./jupyter.js" */

/** @type {(outcome: Promise<() => Promise<void>>) => void} */
let settle;

/** @type {Promise<() => Promise<void>>} Once the app has started, gives the function that shows what the address names. */
export const started = new Promise((resolve) => (settle = resolve));

/** @param {ShareScope} scope */
export async function makePlugins(scope) {
  const modules = await loadModules(scope);
  const { application, docmanager, filebrowser, lite, rendermime, services } = modules;
  fetchSchemasOnce(lite);
  fetchNotebooksOnce(lite);
  listOnlyPublishedFolders(lite);
  const plugins = [
    {
      id: "dotcross:kernel",
      requires: [services.IDefaultDrive, lite.IKernelSpecs, lite.IKernelClient],
      /** @type {(app: App, drive: BrowserDrive, specs: KernelSpecs, client: KernelClient) => Promise<void>} */
      activate(app, drive, specs, client) {
        registerKernel(modules, new Drive(drive), specs, client);
        // Left to its poll, which rests in a hidden tab, the list may be empty when the notebook opens.
        return app.serviceManager.kernelspecs.requestSpecs();
      },
    },
    {
      id: "dotcross:outputs",
      requires: [rendermime.IRenderMimeRegistry],
      /** @type {(app: App, registry: RenderMimeRegistry) => void} */
      activate: (_, registry) => showUntrustedOutputs(rendermime, registry),
    },
    {
      id: "dotcross:path-opener",
      requires: [services.IDefaultDrive],
      provides: application.INotebookPathOpener,
      /** @type {(app: App, drive: BrowserDrive) => object} */
      activate: (_, drive) => pathOpener(new Drive(drive)),
    },
    {
      id: "dotcross:page",
      requires: [services.IDefaultDrive, docmanager.IDocumentManager, ...(site.page === "tree" ? [filebrowser.IDefaultFileBrowser] : [])],
      /** @type {(app: App, drive: BrowserDrive, manager: DocumentManager, browser?: FileBrowser) => void} */
      activate: (app, drive, manager, browser) => settle(app.started.then(() => () => fillPage(drive, manager, browser))),
    },
  ];
  return plugins.map((plugin) => ({ ...plugin, autoStart: true }));
}

/**
 * @param {BrowserDrive} browserDrive
 * @param {DocumentManager} manager
 * @param {FileBrowser} [browser] on the page that has one
 */
async function fillPage(browserDrive, manager, browser) {
  const drive = new Drive(browserDrive);
  await offerOpen(drive);
  if (!browser) return openDocument(drive, manager);
  adoptUploads(drive, browserDrive);
  return showFolder(drive, browser);
}
