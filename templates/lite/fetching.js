// JupyterLite fetches some files again and again, which costs a megabyte where the host allows no caching.

import { unpack } from "#site/unpack.js";
import { joinLines } from "./notebook.js";
import { folderOf, isNotebook, nameOf } from "./paths.js";
import { root } from "./site.js";

/** @import {Model, Modules} from "./jupyter.js" */
/** @import {Notebook} from "./notebook.js" */

/** The text that describes all of the app's settings. */
export const schemas = unpack(new URL("build/schemas.bin", root)).then((response) => response.text());

/** @param {Modules["lite"]} lite */
export function fetchSchemasOnce({ Settings }) {
  // The other file is for extensions, and ours has no settings.
  Settings.prototype._getAll = async (/** @type {string} */ file) => (file === "all.json" ? JSON.parse(await schemas) : []);
}

/** @param {Modules["lite"]} lite */
export function fetchNotebooksOnce({ BrowserStorageDrive: { prototype } }) {
  const fetchModel = prototype._getServerContents;
  /** @type {Map<string, Model>} */
  const fetched = new Map();
  prototype._getServerContents = async function (path, options) {
    if (!options?.content || !isNotebook(path)) return fetchModel.call(this, path, options);
    const model = fetched.get(path) ?? (await fetchModel.call(this, path, options));
    if (model?.type !== "notebook") return model;
    joinLines(/** @type {Notebook} */ (model.content));
    fetched.set(path, model);
    return structuredClone(model);
  };
}

/**
 * Keeps JupyterLite from asking the site about a folder that only the browser has.
 * @param {Modules["lite"]} lite
 */
export function listOnlyPublishedFolders({ BrowserStorageDrive: { prototype } }) {
  const list = prototype._getServerDirectory;
  prototype._getServerDirectory = async function (path) {
    const published = path === "" || (await this._getServerDirectory(folderOf(path))).get(nameOf(path))?.type === "directory";
    return published ? list.call(this, path) : new Map();
  };
}
