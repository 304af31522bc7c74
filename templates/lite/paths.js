// Paths in the drive. They have slashes and no leading one, and the root is "".

/** @param {string} path */
export const folderOf = (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {string} folder
 * @param {string} name
 */
export const join = (folder, name) => (folder ? `${folder}/${name}` : name);

/** @param {string} path */
export const isNotebook = (path) => /\.ipynb$/i.test(path);

/**
 * Returns the path with a number before its extension: "a (2).ipynb".
 * @param {string} path
 * @param {number} n
 */
export function numbered(path, n) {
  return path.replace(/( \(\d+\))?(\.[^./]*)?$/, (_, number, extension = "") => ` (${n})${extension}`);
}

/**
 * Returns the name that a notebook gets in the drive. It undoes what browsers do to the names of
 * downloads: "a (1).ipynb" for a second one, and "a.ipynb.json" or "a.ipynb.txt" on some phones.
 * @param {string} file its name on the device
 * @param {string} downloadedAs the name that it was downloaded under, or ""
 */
export function importedName(file, downloadedAs) {
  const stem = file.normalize().replace(/(\.(ipynb|json|txt))+$/i, "");
  const unnumbered = `${stem.replace(/(\.ipynb)? ?\(\d+\)$/, "")}.ipynb`;
  // JupyterLite puts paths into addresses as they are, and hides a name that starts with a dot.
  return (unnumbered === downloadedAs ? unnumbered : `${stem}.ipynb`).replace(/[%#?:\\/]|^\./g, "_");
}
