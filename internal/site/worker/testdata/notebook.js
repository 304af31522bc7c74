// A front end for the tests, with a drive in memory. It finds the kernel at ../kernel/.

/** @import {Drive, Kernel, Options, Output} from "../../../../templates/kernel/client.js" */

const client = new URL("../kernel/client.js", import.meta.url).href;

/** @param {string} path */
const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** @implements {Drive} */
class MemoryDrive {
  /** @type {Map<string, string | null>} The text of each file, and null for a folder. */
  files = new Map([["class", null]]);
  /** @type {string[]} */
  reads = [];
  full = false;

  /** @param {string} folder */
  async list(folder) {
    return [...this.files]
      .filter(([path]) => parentOf(path) === folder)
      .map(([path, text]) => ({ name: path.slice(path.lastIndexOf("/") + 1), folder: text === null, size: text?.length ?? 0, modified: 0 }));
  }

  /** @param {string} path */
  async read(path) {
    this.reads.push(path);
    return new TextEncoder().encode(this.files.get(path) ?? "");
  }

  /** @type {Drive["write"]} */
  async write(path, bytes) {
    if (this.full) throw new Error("no room");
    this.files.set(path, new TextDecoder().decode(bytes));
  }

  /** @param {string} path */
  async makeFolder(path) {
    this.files.set(path, null);
  }

  /** @param {string} path */
  async remove(path) {
    this.files.delete(path);
  }
}

export class Notebook {
  drive = new MemoryDrive();
  /** @type {number[][]} */
  progress = [];
  /** @type {Output[]} Of the last cell to start. */
  outputs = [];
  /** @type {((line: string) => void) | undefined} Set while an input box is open. */
  type;
  /** @type {string | undefined} The transcript of the last cell, once it has its reply. */
  finished;

  /** @param {Kernel} kernel */
  constructor(kernel) {
    this.kernel = kernel;
  }

  /** @param {Partial<Options>} options */
  static async open(options) {
    const notebook = new Notebook(new (await import(client)).Kernel());
    const onProgress = (/** @type {number[]} */ ...bytes) => notebook.progress.push(bytes);
    await notebook.kernel.start({ language: "en", folder: "class", drive: notebook.drive, onProgress, ...options });
    return notebook;
  }

  /** @param {string} code */
  start(code) {
    this.outputs = [];
    this.type = this.finished = undefined;
    /** @returns {Promise<string>} */
    const onInput = () => new Promise((resolve) => (this.type = resolve)).finally(() => (this.type = undefined));
    this.kernel.execute(code, { onOutput: (output) => this.outputs.push(output), onInput }).then(
      (reply) => {
        const failed = this.outputs.some((output) => output.type === "error");
        this.finished = failed === (reply.status === "error") ? this.transcript() : `the reply ${reply.status} is not what was shown`;
      },
      (error) => (this.finished = `rejected: ${error.message}`),
    );
  }

  /** Writes down what is shown, as the tests of internal/kernel do. */
  transcript() {
    const marks = { display_data: "display", update_display_data: "update", execute_result: "result" };
    let text = "";
    let inStderr = false;
    for (const { type, content } of this.outputs) {
      const isStderr = type === "stream" && content.name === "stderr";
      if (type === "stream") text += (isStderr && !inStderr ? "[stderr] " : "") + content.text;
      else if (type === "clear_output") text = "";
      else if (type === "error") text += content.traceback.join("\n") + "\n";
      else {
        const mime = ["text/html", "image/svg+xml", "text/latex", "text/markdown"].find((each) => each in content.data);
        text += `[${marks[type]}${mime ? " " + mime : ""}] ${content.data[mime ?? "text/plain"].replace(/\n$/, "")}\n`;
      }
      inStderr = isStderr;
    }
    return text;
  }
}
