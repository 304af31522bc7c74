// Puts notebooks into the drive without ever losing the work that is there.

import { blankNotebook, parseNotebook, sameWork } from "./notebook.js";
import { folderOf, importedName, join, nameOf, numbered } from "./paths.js";

/** @import {Drive} from "./drive.js" */
/** @import {Notebook} from "./notebook.js" */

/** @param {Notebook} notebook */
export const encode = (notebook) => new TextEncoder().encode(JSON.stringify(notebook));

/**
 * Returns the first of path, "path (2)", "path (3)", … that is free, or at which fits accepts the file.
 * @param {Drive} drive
 * @param {string} path
 * @param {(taken: string) => Promise<boolean>} [fits]
 */
export async function freePath(drive, path, fits) {
  for (let n = 2, candidate = path; ; candidate = numbered(path, n++)) {
    const found = await drive.find(candidate);
    if (!found || (found.type !== "directory" && (await fits?.(candidate)))) return candidate;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {Notebook} notebook
 */
function holds(bytes, notebook) {
  const held = parseNotebook(bytes);
  return held !== undefined && sameWork(held, notebook);
}

/**
 * Reports whether a file has nothing of the student's in it: it is blank, or as the site has it.
 * @param {Drive} drive
 * @param {string} path
 */
async function isUntouched(drive, path) {
  const notebook = parseNotebook(await drive.read(path));
  if (!notebook) return false;
  return sameWork(notebook, blankNotebook()) || ((await drive.isPublished(path)) && holds(await drive.readPublished(path), notebook));
}

/**
 * Makes a blank notebook, and returns its path.
 * @param {Drive} drive
 * @param {string} wanted
 */
export async function addBlank(drive, wanted) {
  const path = await freePath(drive, wanted, async (taken) => holds(await drive.read(taken), blankNotebook()));
  await drive.write(path, encode(blankNotebook()));
  return path;
}

/**
 * Stores a notebook from the student's device. It goes back to the folder that it was downloaded from, where its
 * data files are. If other work has its name, it gets a numbered one.
 * @param {Drive} drive
 * @param {Notebook} notebook
 * @param {string} file its name on the device
 * @param {string} home the folder for a notebook from elsewhere
 */
export async function addNotebook(drive, notebook, file, home) {
  const origin = String(notebook.metadata.dotcross?.path ?? "");
  const folder = folderOf(origin);
  const found = folder ? await drive.find(folder) : undefined;
  const known = found?.type === "directory" && found.path === folder;
  const wanted = join(known ? folder : home, importedName(file, nameOf(origin)));
  const path = await freePath(drive, wanted, async (taken) => holds(await drive.read(taken), notebook) || isUntouched(drive, taken));
  await drive.write(path, encode(notebook));
  return { wanted, path };
}

/**
 * Brings back the site's version of a notebook.
 * @param {Drive} drive
 * @param {string} path
 * @returns {Promise<string | undefined>} where the student's version now is, if there was one
 */
export async function restoreOriginal(drive, path) {
  let kept;
  if (!(await isUntouched(drive, path))) {
    kept = await freePath(drive, path);
    await drive.write(kept, await drive.read(path));
  }
  await drive.remove(path);
  return kept;
}
