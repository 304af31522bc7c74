// What Go's package syscall expects of Node.js: the objects fs, process and path, over files in memory.

import { systemError } from "./files.js";
import { Pipe } from "./pipe.js";

/** @import {Files, Node} from "./files.js" */
/** @typedef {(error: Error | null, value?: unknown) => void} Callback */

const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

/** @param {Pick<Node, "folder" | "size" | "modified">} node */
function statOf({ folder, size, modified }) {
  const times = { atimeMs: modified, mtimeMs: modified, ctimeMs: modified };
  const unused = { dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0 };
  return { ...times, ...unused, size, mode: folder ? 0o40755 : 0o100644, isDirectory: () => folder };
}

export class System {
  stdout = new Pipe();
  stderr = new Pipe();
  /** What the Go runtime itself has written, which it does as it crashes. */
  runtimeReport = "";

  #files;
  #fetchFont;
  #cwd = "/";
  /** @type {Map<number, {node: Node, flags: number, offset: number}>} */
  #open = new Map();
  /** The descriptors from which the kernel reads the two streams. */
  #readEnds = new Map([[3, this.stdout], [4, this.stderr]]);
  #nextDescriptor = 5;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Files} files
   * @param {(name: string) => Promise<Uint8Array>} fetchFont gives the content of a file in /fonts
   */
  constructor(files, fetchFont) {
    this.#fetchFont = fetchFont;
    this.#files = files;
  }

  /** Returns the objects, under the global names that Go looks for. */
  globals() {
    const none = () => -1;
    const process = {
      getuid: none, getgid: none, geteuid: none, getegid: none, getgroups: () => [], pid: 1, ppid: 0, umask: () => 0o22,
      cwd: () => this.#cwd,
      chdir: (/** @type {string} */ path) => {
        this.#files.checkFolder(this.#resolve(path));
        this.#cwd = this.#resolve(path);
      },
    };
    return { fs: this.#fs(), process, path: { resolve: (/** @type {string} */ path) => this.#resolve(path) } };
  }

  /**
   * Runs work on the files when all before it has finished.
   * @template T
   * @param {() => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #fs() {
    /**
     * @param {Promise<unknown>} result
     * @param {Callback} callback
     */
    const answer = (result, callback) => {
      result.then((value) => callback(null, value), (error) => callback(typeof error?.code === "string" ? error : systemError("EIO")));
    };
    const calls = Object.entries(this.#calls()).map(([name, call]) => [
      name,
      (/** @type {unknown[]} */ ...args) => {
        const callback = /** @type {Callback} */ (args.pop());
        answer(this.inTurn(() => Reflect.apply(call, null, args)), callback);
      },
    ]);
    /** @typedef {(fd: number, bytes: Uint8Array, start: number, length: number, position: number | null, callback: Callback) => void} Transfer */
    return {
      ...Object.fromEntries(calls),
      constants,
      /** @type {(fd: number, bytes: Uint8Array) => void} */
      writeSync: (_, bytes) => {
        if (this.runtimeReport.length < 1 << 16) this.runtimeReport += new TextDecoder().decode(bytes);
      },
      /** @type {Transfer} */
      write: (fd, bytes, _, length, position, callback) => {
        if (fd > 2) return answer(this.inTurn(() => this.#write(fd, bytes, position)), callback);
        (fd === 2 ? this.stderr : this.stdout).write(bytes, () => {
          try {
            callback(null, length);
          } catch (error) {
            reportError(error); // Go runs on inside the callback, and its caller would take a crash there for a failed write
          }
        });
      },
      /** @type {Transfer} */
      read: (fd, bytes, _start, _length, position, callback) => {
        answer(this.#readEnds.get(fd)?.read(bytes) ?? this.inTurn(() => (fd === 0 ? 0 : this.#read(fd, bytes, position))), callback);
      },
    };
  }

  #calls() {
    const files = this.#files;
    /** @param {string} path */
    const at = (path) => files.get(this.#resolve(path));
    /** @param {number} fd */
    const nodeOf = (fd) => this.#descriptor(fd).node;
    /** @param {boolean} folder */
    const remover = (folder) => async (/** @type {string} */ path) => {
      const node = await at(path);
      if (node.folder !== folder) throw systemError(folder ? "ENOTDIR" : "EISDIR");
      await files.remove(node);
    };
    const stat = async (/** @type {string} */ path) => statOf(await at(path));
    const refuse = (/** @type {string} */ code) => () => Promise.reject(systemError(code));
    return {
      open: (/** @type {string} */ path, /** @type {number} */ flags) => this.#openFile(this.#resolve(path), flags),
      close: (/** @type {number} */ fd) => {
        if (this.#open.has(fd)) nodeOf(fd).users--;
        this.#open.delete(fd);
      },
      stat,
      lstat: stat,
      fstat: (/** @type {number} */ fd) => statOf(this.#open.get(fd)?.node ?? { folder: false, size: 0, modified: 0 }),
      readdir: async (/** @type {string} */ path) => (await files.children(await at(path))).map((node) => node.path.split("/").pop()),
      mkdir: (/** @type {string} */ path) => files.make(this.#resolve(path), true),
      unlink: remover(false),
      rmdir: remover(true),
      rename: async (/** @type {string} */ from, /** @type {string} */ to) => files.move(await at(from), this.#resolve(to)),
      truncate: async (/** @type {string} */ path, /** @type {number} */ size) => files.resize(await at(path), size),
      ftruncate: (/** @type {number} */ fd, /** @type {number} */ size) => files.resize(nodeOf(fd), size),
      // There are no owners, permissions, links or disks.
      chmod: at, chown: at, lchown: at, utimes: at, fchmod: nodeOf, fchown: nodeOf, fsync: () => {},
      readlink: refuse("EINVAL"), link: refuse("ENOSYS"), symlink: refuse("ENOSYS"),
    };
  }

  /** @param {string} path */
  #resolve(path) {
    const names = [];
    for (const name of (path.startsWith("/") ? path : `${this.#cwd}/${path}`).split("/")) {
      if (name === "..") names.pop();
      else if (name !== "" && name !== ".") names.push(name);
    }
    return "/" + names.join("/");
  }

  /** @param {number} fd */
  #descriptor(fd) {
    const file = this.#open.get(fd);
    if (!file) throw systemError("EBADF");
    return file;
  }

  /**
   * @param {string} path
   * @param {number} flags
   */
  async #openFile(path, flags) {
    if (path === "/dev/from-stdout") return 3;
    if (path === "/dev/from-stderr") return 4;
    if (path.startsWith("/fonts/")) {
      const bytes = await this.#fetchFont(path.slice("/fonts/".length)).catch(() => Promise.reject(systemError("EIO")));
      return this.#describe({ path, folder: false, size: bytes.length, modified: 0, bytes, users: 0 }, 0);
    }
    const mustMake = flags & constants.O_CREAT && (flags & constants.O_EXCL || !(await this.#files.find(path)));
    const node = await (mustMake ? this.#files.make(path, false) : this.#files.get(path));
    if (node.folder && flags & (constants.O_WRONLY | constants.O_RDWR)) throw systemError("EISDIR");
    if (!node.folder && flags & constants.O_DIRECTORY) throw systemError("ENOTDIR");
    if (flags & constants.O_TRUNC) await this.#files.resize(node, 0);
    if (!node.folder) await this.#files.content(node);
    return this.#describe(node, flags);
  }

  /**
   * @param {Node} node
   * @param {number} flags
   * @returns {number} a new descriptor
   */
  #describe(node, flags) {
    node.users++;
    this.#open.set(this.#nextDescriptor, { node, flags, offset: 0 });
    return this.#nextDescriptor++;
  }

  /**
   * @param {number} fd
   * @param {Uint8Array} into
   * @param {number | null} position null for where the last call left off
   */
  async #read(fd, into, position) {
    const file = this.#descriptor(fd);
    if (file.flags & constants.O_WRONLY) throw systemError("EBADF");
    const start = position ?? file.offset;
    const part = (await this.#files.content(file.node)).subarray(start, start + into.length);
    into.set(part);
    if (position === null) file.offset += part.length;
    return part.length;
  }

  /**
   * @param {number} fd
   * @param {Uint8Array} bytes
   * @param {number | null} position
   */
  async #write(fd, bytes, position) {
    const file = this.#descriptor(fd);
    if (!(file.flags & (constants.O_WRONLY | constants.O_RDWR))) throw systemError("EBADF");
    const start = file.flags & constants.O_APPEND ? file.node.size : (position ?? file.offset);
    (await this.#files.resize(file.node, Math.max(file.node.size, start + bytes.length))).set(bytes, start);
    if (position === null) file.offset = start + bytes.length;
    return bytes.length;
  }
}
