// The files that cells see, in memory. /drive is the user's: it is fetched as cells ask for it, and its changes are handed back.

/** @import {Drive} from "./client.js" */

/**
 * A file or folder. The bytes of a file in the drive are null until it is opened; they may be longer than its size.
 * @typedef {{path: string, folder: boolean, size: number, modified: number, bytes: Uint8Array | null, users: number}} Node
 */

/** @typedef {{method: "write", path: string, bytes: Uint8Array} | {method: "makeFolder" | "remove", path: string}} Change to the drive */

export const driveRoot = "/drive";

/** The largest file that a cell may write, in bytes. */
export const maxSize = 256 << 20;

/** @param {string} code as in ENOENT; Go makes it the system's usual error */
export function systemError(code) {
  return Object.assign(new Error(code), { code });
}

/** @param {string} path */
const parentOf = (path) => path.slice(0, path.lastIndexOf("/")) || "/";

/** @param {string} path */
const isInDrive = (path) => path.startsWith(driveRoot + "/");

/** @param {string} path */
const inDrive = (path) => path.slice(driveRoot.length + 1);

/** Paths here are absolute and clean. Make one call at a time. */
export class Files {
  #drive;
  /** @type {Map<string, Node>} */
  #nodes = new Map();
  /** @type {Set<string>} The drive's folders whose entries are among the nodes. */
  #listed = new Set();
  /** @type {Map<string, Node | undefined>} What each path of the drive held before its first change. */
  #before = new Map();

  /** @param {Pick<Drive, "list" | "read">} drive */
  constructor(drive) {
    this.#drive = drive;
    for (const path of ["/", "/tmp", driveRoot]) this.#put(path, true);
  }

  /**
   * @param {string} path
   * @returns {Promise<Node | undefined>} undefined if its folder exists and it does not
   */
  async find(path) {
    if (path !== "/") await this.#list(await this.get(parentOf(path)));
    return this.#nodes.get(path);
  }

  /**
   * @param {string} path
   * @returns {Promise<Node>}
   */
  async get(path) {
    const node = await this.find(path);
    if (!node) throw systemError("ENOENT");
    return node;
  }

  /**
   * Throws if what has been fetched shows that there is no such folder.
   * @param {string} path
   */
  checkFolder(path) {
    const node = this.#nodes.get(path);
    if (node && !node.folder) throw systemError("ENOTDIR");
    if (node) return;
    if (!isInDrive(path) || this.#listed.has(parentOf(path))) throw systemError("ENOENT");
    this.checkFolder(parentOf(path));
  }

  /** @param {Node} folder */
  async children(folder) {
    await this.#list(folder);
    return [...this.#nodes.values()].filter((node) => node !== folder && parentOf(node.path) === folder.path);
  }

  /**
   * @param {string} path
   * @param {boolean} folder
   */
  async make(path, folder) {
    if (await this.find(path)) throw systemError("EEXIST");
    this.#willChange(path);
    if (folder) this.#listed.add(path);
    return this.#put(path, folder);
  }

  /**
   * @param {Node} file
   * @returns {Promise<Uint8Array>}
   */
  async content(file) {
    if (file.folder) throw systemError("EISDIR");
    if (!file.bytes) {
      file.bytes = await this.#drive.read(inDrive(file.path));
      file.size = file.bytes.length;
    }
    return file.bytes.subarray(0, file.size);
  }

  /**
   * Gives a file a size, for a change of its content.
   * @param {Node} file
   * @param {number} size
   * @returns {Promise<Uint8Array>} the content
   */
  async resize(file, size) {
    if (size < 0) throw systemError("EINVAL");
    if (size > maxSize) throw systemError("EFBIG");
    const old = size > 0 || file.folder ? await this.content(file) : new Uint8Array();
    if (this.#nodes.get(file.path) === file) this.#willChange(file.path);
    if (!file.bytes || file.bytes.length < size) {
      file.bytes = new Uint8Array(Math.min(Math.max(size, 2 * old.length), maxSize));
      file.bytes.set(old);
    }
    file.bytes.fill(0, old.length, size);
    file.size = size;
    file.modified = Date.now();
    return file.bytes.subarray(0, size);
  }

  /** @param {Node} node */
  async remove(node) {
    if (parentOf(node.path) === "/" && node.folder) throw systemError("EPERM");
    if (node.folder && (await this.children(node)).length > 0) throw systemError("ENOTEMPTY");
    this.#willChange(node.path);
    this.#nodes.delete(node.path);
  }

  /**
   * @param {Node} node
   * @param {string} path
   */
  async move(node, path) {
    if (parentOf(node.path) === "/" && node.folder) throw systemError("EPERM");
    if (path.startsWith(node.path + "/")) throw systemError("EINVAL");
    const old = await this.find(path);
    if (old === node) return;
    if (old && old.folder !== node.folder) throw systemError(old.folder ? "EISDIR" : "ENOTDIR");
    const moving = [node]; // all is fetched first, so that a failure moves nothing
    for (const each of moving) {
      if (each.folder) moving.push(...(await this.children(each)));
      else await this.content(each);
    }
    if (old) await this.remove(old);
    const from = node.path;
    for (const each of moving) {
      this.#willChange(each.path);
      this.#nodes.delete(each.path);
      each.path = path + each.path.slice(from.length);
      this.#willChange(each.path);
      this.#nodes.set(each.path, each);
      if (each.folder) this.#listed.add(each.path);
    }
  }

  /**
   * Returns what has to be done to the drive, since the last call, to make it like these files.
   * @returns {Change[]}
   */
  takeChanges() {
    /** @type {Change[]} */
    const changes = [];
    for (const path of [...this.#before.keys()].sort()) {
      const [was, is] = [this.#before.get(path), this.#nodes.get(path)];
      if (was && was.folder !== is?.folder) changes.unshift({ method: "remove", path: inDrive(path) });
      if (is?.folder && !was?.folder) changes.push({ method: "makeFolder", path: inDrive(path) });
      if (is?.bytes) changes.push({ method: "write", path: inDrive(path), bytes: is.bytes.slice(0, is.size) });
    }
    this.#before.clear();
    return changes;
  }

  /** Forgets what was fetched, which the user may have changed since. Open files and unsaved changes stay. */
  refresh() {
    for (const [path, node] of this.#nodes) {
      if (isInDrive(path) && node.users === 0 && !this.#before.has(path)) this.#nodes.delete(path);
    }
    for (const path of this.#listed) {
      if (!this.#before.has(path)) this.#listed.delete(path);
    }
  }

  /** @param {Node} folder */
  async #list(folder) {
    if (!folder.folder) throw systemError("ENOTDIR");
    if (!isInDrive(folder.path + "/") || this.#listed.has(folder.path)) return;
    for (const { name, ...entry } of await this.#drive.list(inDrive(folder.path))) {
      const path = `${folder.path}/${name}`;
      if (!this.#nodes.has(path) && !this.#before.has(path)) this.#nodes.set(path, { ...entry, path, bytes: null, users: 0 });
    }
    this.#listed.add(folder.path);
  }

  /** @param {string} path */
  #willChange(path) {
    if (isInDrive(path) && !this.#before.has(path)) this.#before.set(path, this.#nodes.get(path));
  }

  /**
   * @param {string} path
   * @param {boolean} folder
   */
  #put(path, folder) {
    /** @type {Node} */
    const node = { path, folder, size: 0, modified: Date.now(), bytes: folder ? null : new Uint8Array(), users: 0 };
    this.#nodes.set(path, node);
    return node;
  }
}
