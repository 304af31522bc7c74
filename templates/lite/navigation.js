// Moves between the notebook, the file browser and the editor. Each is a page, with its path in the query.

import { adopt, parseNotebook } from "./notebook.js";
import { isNotebook } from "./paths.js";
import { pageAddress, query } from "./site.js";
import { encode } from "./work.js";

/** @import {Drive} from "./drive.js" */
/** @import {BrowserDrive, FileBrowser} from "./jupyter.js" */

/**
 * Opens files in this tab. JupyterLite's own opener uses a new one, which browsers may block.
 * @param {Drive} drive
 */
export function pathOpener(drive) {
  return {
    /** @param {{path?: string, searchParams?: URLSearchParams}} options */
    async open({ path = "", searchParams }) {
      const parameters = { path, ...Object.fromEntries(searchParams ?? []) };
      const isFolder = (await drive.find(path))?.type === "directory";
      location.assign(pageAddress(isFolder ? "tree" : isNotebook(path) && !searchParams ? "notebooks" : "edit", parameters));
    },
  };
}

/**
 * Shows the folder that the address names, and keeps the address up to date.
 * @param {Drive} drive
 * @param {FileBrowser} browser
 */
export async function showFolder(drive, { model }) {
  await model.restored;
  const path = query.get("path") ?? "";
  await model.cd((await drive.find(path))?.type === "directory" ? `/${path}` : "/");
  model.pathChanged.connect(() => history.replaceState(null, "", pageAddress("tree", { path: model.path })));
}

/**
 * Treats a notebook that is uploaded in the file browser as Open does one.
 * @param {Drive} drive
 * @param {BrowserDrive} browserDrive
 */
export function adoptUploads(drive, browserDrive) {
  browserDrive.fileChanged.connect(async (_, { type, newValue }) => {
    const notebook = type === "save" && newValue?.type === "notebook" && parseNotebook(await drive.read(newValue.path));
    if (notebook) await drive.write(newValue.path, encode(adopt(notebook)));
  });
}
