// The bar above JupyterLite: its buttons, what is loading, whether work is saved, and notices.

import { language, pageAddress, root, site, word } from "./site.js";

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

export const buttons = {
  original: find("#lite-original", HTMLButtonElement),
  open: find("#lite-open", HTMLButtonElement),
  download: find("#lite-download", HTMLButtonElement),
  choose: find("#lite-welcome button", HTMLButtonElement),
};
export const chooser = find("#lite-chooser", HTMLInputElement);

const bar = find("#lite-bar", HTMLElement);
const loading = find("#lite-loading", HTMLElement);
const notice = find("#lite-notice", HTMLElement);
const carriedNotice = `dotcross.notice ${root.pathname}`;

export function showBar() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = word(element.getAttribute("data-word") ?? "");
  find("#lite-home", HTMLAnchorElement).href = new URL(`../${language}/index.html`, root).href;
  find("#lite-welcome a", HTMLAnchorElement).href = pageAddress("notebooks", { new: "1" });
  Object.assign(find("#lite-files", HTMLAnchorElement), { href: pageAddress("tree", { path: language }), hidden: site.page === "tree" });
  buttons.download.hidden = site.page === "tree";
  bar.hidden = false;
  // JupyterLite lays itself out again only when the window is resized.
  new ResizeObserver(() => {
    document.body.style.setProperty("--lite-bar-height", `${bar.offsetHeight}px`);
    dispatchEvent(new Event("resize"));
  }).observe(bar);
}

/** Offers to open a file or make a notebook, in place of a document. */
export function showWelcome() {
  find("#lite-welcome", HTMLElement).hidden = false;
}

/**
 * @param {string} name of the document
 * @param {string} folder that Files shows
 */
export function showName(name, folder) {
  find("#lite-name", HTMLElement).textContent = name;
  find("#lite-files", HTMLAnchorElement).href = pageAddress("tree", { path: folder });
}

/** @param {"saving" | "saved" | "not-saved"} state */
export function showSaved(state) {
  const saved = find("#lite-saved", HTMLElement);
  saved.dataset.state = state;
  saved.textContent = word(state);
}

/**
 * @param {"loading-app" | "loading-kernel"} what
 * @param {number} loaded bytes
 * @param {number} total bytes, or 0 if that is not known
 */
export function showProgress(what, loaded = 0, total = 0) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  const counted = loaded < total;
  find("#lite-loading span", HTMLElement).textContent = counted ? `${word(what)} ${word("megabytes", megabytes(loaded), megabytes(total))}` : word(what);
  const progress = find("#lite-loading progress", HTMLProgressElement);
  if (counted) progress.value = loaded / total;
  else progress.removeAttribute("value");
  loading.dataset.what = what;
  loading.hidden = false;
}

/** @param {"loading-app" | "loading-kernel"} what */
export function endProgress(what) {
  if (loading.dataset.what === what) loading.hidden = true;
}

/**
 * @param {string} text
 * @param {() => void} [retry] makes the button "Try again"
 */
export function showNotice(text, retry) {
  const button = find("#lite-notice button", HTMLButtonElement);
  button.textContent = word(retry ? "retry" : "close");
  button.onclick = () => {
    hideNotice();
    retry?.();
  };
  notice.hidden = false;
  find("#lite-notice p", HTMLElement).textContent = text;
}

export function hideNotice() {
  notice.hidden = true;
}

/** @param {string} text for the next page in this tab to show */
export function carryNotice(text) {
  sessionStorage.setItem(carriedNotice, text);
}

export function showCarriedNotice() {
  const text = sessionStorage.getItem(carriedNotice);
  sessionStorage.removeItem(carriedNotice);
  if (text) showNotice(text);
}
