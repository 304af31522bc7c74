// The student's files, byte for byte. JupyterLite's own methods would parse JSON and mend text on the way.

import { parseNotebook } from "./notebook.js";
import { isNotebook, nameOf } from "./paths.js";
import { root } from "./site.js";

/** @import {BrowserDrive, Content, Model} from "./jupyter.js" */

/** @param {Model} model */
function bytesOf(model) {
  if (model.format === "base64") return Uint8Array.from(atob(model.content), (byte) => byte.charCodeAt(0));
  return new TextEncoder().encode(model.format === "text" ? model.content : JSON.stringify(model.content));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {Content & {mimetype: string}}
 */
function contentOf(path, bytes) {
  const notebook = isNotebook(path) && parseNotebook(bytes);
  if (notebook) return { type: "notebook", format: "json", mimetype: "application/json", content: notebook };
  try {
    return { type: "file", format: "text", mimetype: "text/plain", content: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { type: "file", format: "base64", mimetype: "application/octet-stream", content };
  }
}

/** The drive that the kernel asks for, and a little more. */
export class Drive {
  #drive;

  /** @param {BrowserDrive} drive */
  constructor(drive) {
    this.#drive = drive;
  }

  /**
   * Returns a file or folder without its content, or nothing if there is none.
   * @param {string} path
   */
  find(path) {
    return this.#drive.get(encodeURI(path), { content: false }).catch(() => undefined);
  }

  /** @param {string} path */
  async list(path) {
    const folder = await this.#drive.get(encodeURI(path), { content: true });
    return ((folder.type === "directory" && folder.content) || []).map((model) => ({
      name: model.name,
      folder: model.type === "directory",
      size: model.size ?? 0,
      modified: Date.parse(model.last_modified),
    }));
  }

  /** @param {string} path */
  async read(path) {
    const stored = await (await this.#drive.storage).getItem(path);
    return stored ? bytesOf(stored) : this.readPublished(path);
  }

  /**
   * Returns a file as the site has it, whatever the student has done to it.
   * @param {string} path
   */
  async readPublished(path) {
    const response = await fetch(new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, root));
    if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  /** @param {string} path */
  isPublished(path) {
    return this.#drive._getServerContents(path).then(Boolean);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    return this.#store(path, { ...contentOf(path, bytes), size: bytes.length });
  }

  /** @param {string} path */
  makeFolder(path) {
    return this.#store(path, { type: "directory", format: "json", mimetype: "", content: null, size: 0 });
  }

  /**
   * Forgets what the browser has stored. If the site has a file of that name, it shows again.
   * @param {string} path
   */
  async remove(path) {
    await (await this.#drive.storage).removeItem(path);
  }

  /**
   * @param {string} path
   * @param {Content & {mimetype: string, size: number}} content
   */
  async #store(path, content) {
    const now = new Date().toISOString();
    await (await this.#drive.storage).setItem(path, { ...content, name: nameOf(path), path, created: now, last_modified: now, writable: true });
  }
}
