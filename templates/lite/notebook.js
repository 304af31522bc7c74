// Notebooks as data: reading a student's file, and telling whether two hold the same work.

/** @typedef {{cell_type: string, source: string | string[], metadata?: {trusted?: boolean}, outputs?: {data?: Record<string, unknown>}[]}} Cell */
/**
 * @typedef {object} Notebook
 * @property {number} nbformat
 * @property {number} nbformat_minor
 * @property {Cell[]} cells
 * @property {{kernelspec?: {language?: string}, language_info?: {name?: string}, dotcross?: {path?: string}}} metadata
 *   dotcross.path is where it was when it was downloaded
 */

/** The kernel has the name that it has in JupyterLab, so that a downloaded notebook runs there too. */
export const liveKernel = { display_name: "Go (dotcross, live)", language: "go", name: "dotcross-live" };

/** As the lessons have it, so that opening one does not change it. */
export const languageInfo = { file_extension: ".go", mimetype: "text/x-go", name: "go" };

/** @returns {Notebook} */
export function blankNotebook() {
  const cell = { cell_type: "code", id: "first", source: "", metadata: {}, outputs: [], execution_count: null };
  return { nbformat: 4, nbformat_minor: 5, metadata: { kernelspec: liveKernel, language_info: languageInfo }, cells: [cell] };
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {Cell} cell */
function isCell(cell) {
  if (!isObject(cell) || !["code", "markdown", "raw"].includes(cell.cell_type) || !isObject(cell.metadata ?? {})) return false;
  const outputs = cell.outputs ?? [];
  return [cell.source].flat().every((line) => typeof line === "string") && Array.isArray(outputs) && outputs.every(isObject);
}

/**
 * Joins, in place, the lines of each saved output. A Jupyter server does so as it reads a file.
 * JupyterLite does not, and would show them with commas between.
 * @param {Notebook} notebook
 */
export function joinLines(notebook) {
  for (const { data = {} } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
    for (const [type, content] of Object.entries(data)) {
      if (Array.isArray(content) && !type.endsWith("json")) data[type] = content.join("");
    }
  }
  return notebook;
}

/**
 * Reads a file in UTF-8 or, after a byte-order mark, UTF-16.
 * @param {Uint8Array} bytes
 * @returns {Notebook | undefined} nothing unless it is a whole notebook of format 4
 */
export function parseNotebook(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    const notebook = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
    const whole = notebook.nbformat === 4 && isObject(notebook.metadata ?? {}) && notebook.cells.every(isCell);
    return whole ? joinLines({ nbformat_minor: 0, ...notebook, metadata: notebook.metadata ?? {} }) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns the notebook's programming language, in lower case. One that names none is taken for Go.
 * @param {Notebook} notebook
 */
export function languageOf({ metadata }) {
  return String(metadata.kernelspec?.language || metadata.language_info?.name || "go").toLowerCase();
}

/**
 * Returns a notebook from outside, set to our kernel. Anybody may have written it, so none of it is trusted.
 * @param {Notebook} notebook
 * @returns {Notebook}
 */
export function adopt(notebook) {
  const cells = notebook.cells.map((cell) => {
    const metadata = { ...cell.metadata };
    delete metadata.trusted;
    return { ...cell, metadata };
  });
  return { ...notebook, cells, metadata: { ...notebook.metadata, kernelspec: liveKernel } };
}

/**
 * Reports whether two notebooks have the same text in their cells. Outputs can be made again.
 * @param {Notebook} a
 * @param {Notebook} b
 */
export function sameWork(a, b) {
  const work = (/** @type {Notebook} */ { cells }) =>
    JSON.stringify(cells.map((cell) => [cell.cell_type, [cell.source].flat().join("")]).filter(([, text]) => text !== ""));
  return work(a) === work(b);
}
