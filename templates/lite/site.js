// What the page knows of the site: its address, its language and its words.

import { fill, pickLanguage } from "./language.js";

/** @typedef {"notebooks" | "tree" | "edit"} Page */

/** @type {{page: Page, version: string, languages: string[], words: Record<string, Record<string, string>>}} */
export const site = JSON.parse(document.getElementById("dotcross-site")?.textContent ?? "");

/** The address of JupyterLite's folder. */
export const root = new URL("../", import.meta.url);

export const query = new URLSearchParams(location.search);

function chosenLanguage() {
  try {
    return localStorage.getItem("dotcross.language");
  } catch {
    return null; // the browser refuses storage
  }
}

export const language = pickLanguage(site.languages, [query.get("path")?.split("/")[0], query.get("lang"), chosenLanguage(), ...navigator.languages]);

/**
 * @param {string} key in the area "lite"
 * @param {...string} values
 */
export function word(key, ...values) {
  return fill(site.words[language][key], values);
}

/**
 * Returns the address of one of the apps, in this page's language.
 * @param {Page} page
 * @param {Record<string, string>} parameters
 */
export function pageAddress(page, parameters) {
  return new URL(`${page}/index.html?${new URLSearchParams({ lang: language, ...parameters })}`, root).href;
}
