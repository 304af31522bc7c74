// Opens the document that the address names, and works the bar's Open, Download and Original.

import { Autosave, recoverDrafts } from "./autosave.js";
import { buttons, carryNotice, chooser, showCarriedNotice, showName, showNotice, showWelcome } from "./bar.js";
import { adopt, languageOf, liveKernel, parseNotebook } from "./notebook.js";
import { folderOf, isNotebook, join, nameOf } from "./paths.js";
import { language, pageAddress, query, site, word } from "./site.js";
import { addBlank, addNotebook, restoreOriginal } from "./work.js";

/** @import {Drive} from "./drive.js" */
/** @import {Context, DocumentManager} from "./jupyter.js" */
/** @import {Notebook} from "./notebook.js" */

const maxMegabytes = 50;

/** @type {Autosave | undefined} */
let autosave;

/**
 * Returns a listener that tells the student if the action fails.
 * @param {() => Promise<void>} action
 */
function reporting(action) {
  return () => action().catch((error) => showNotice(word("failed", String(error))));
}

/**
 * Goes to a notebook whose file has just been written.
 * @param {string} path
 * @param {string} notice
 */
function goTo(path, notice) {
  autosave?.stop();
  carryNotice(notice);
  const address = pageAddress("notebooks", { path });
  if (address === location.href) location.reload();
  else location.assign(address);
}

/**
 * @param {Drive} drive
 * @param {File} file
 */
async function openFile(drive, file) {
  if (file.size > maxMegabytes * 1e6) return showNotice(isNotebook(file.name) ? word("too-large", file.name, String(maxMegabytes)) : word("not-a-notebook", file.name));
  const notebook = parseNotebook(new Uint8Array(await file.arrayBuffer()));
  if (!notebook) return showNotice(word("not-a-notebook", file.name));
  if (languageOf(notebook) !== liveKernel.language) return showNotice(word("not-go", file.name, languageOf(notebook)));
  await autosave?.flush();
  const { wanted, path } = await addNotebook(drive, adopt(notebook), file.name, language);
  goTo(path, path === wanted ? "" : word("opened-beside", nameOf(wanted), nameOf(path)));
}

/**
 * A notebook is downloaded as it is on the screen, so that it works when saving does not.
 * @param {Drive} drive
 * @param {Context} context
 */
async function download(drive, { path, model }) {
  let content;
  if (site.page === "notebooks") {
    const notebook = /** @type {Notebook} */ (model.toJSON());
    const metadata = { ...notebook.metadata, dotcross: { ...notebook.metadata.dotcross, path } };
    content = `${JSON.stringify({ ...notebook, metadata }, null, 1)}\n`;
  } else {
    await autosave?.flush();
    content = await drive.read(path);
  }
  // With any other type, some browsers add an extension of their own.
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: nameOf(path) }).click();
}

/**
 * @param {Drive} drive
 * @param {Context} context
 */
async function serve(drive, context) {
  await new Promise((resolve, reject) => {
    context.ready.then(resolve);
    context.disposed.connect(() => reject(new Error(`${context.path} could not be read`)));
  });
  autosave = new Autosave(context);
  const showPath = async () => {
    const { path } = context;
    const factory = query.get("factory");
    history.replaceState(null, "", pageAddress(site.page, factory ? { path, factory } : { path }) + location.hash);
    showName(nameOf(path), folderOf(path));
    buttons.original.hidden = site.page !== "notebooks" || !(await drive.isPublished(path));
  };
  context.pathChanged.connect(showPath);
  await showPath();
  buttons.download.onclick = reporting(() => download(drive, context));
  buttons.download.disabled = false;
  buttons.original.onclick = reporting(async () => {
    await autosave?.flush();
    const kept = await restoreOriginal(drive, context.path);
    goTo(context.path, kept ? word("restored-and-kept", nameOf(kept)) : word("restored"));
  });
}

/**
 * Makes Open work. Every page has it.
 * @param {Drive} drive
 */
export async function offerOpen(drive) {
  await recoverDrafts(drive);
  buttons.open.onclick = buttons.choose.onclick = () => chooser.click();
  chooser.onchange = reporting(async () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // so that the same file can be chosen again
    if (file) await openFile(drive, file);
  });
  buttons.open.disabled = false;
  showCarriedNotice();
}

/**
 * @param {Drive} drive
 * @param {DocumentManager} manager
 */
export async function openDocument(drive, manager) {
  const path = query.has("new") ? await addBlank(drive, join(language, `${word("untitled")}.ipynb`)) : query.get("path");
  const found = path ? await drive.find(path) : undefined;
  if (!path || !found || found.type === "directory") {
    if (path) showNotice(word("not-found", nameOf(path)));
    return showWelcome();
  }
  // "_noref" opens it in this page, and not in a new one.
  const widget = manager.open(path, query.get("factory") ?? undefined, undefined, { ref: "_noref" });
  if (widget) await serve(drive, widget.context);
}
