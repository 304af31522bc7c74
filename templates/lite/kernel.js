// The live kernel, as JupyterLite sees it.

import { Kernel } from "#kernel/client.js";
import { endProgress, hideNotice, showNotice, showProgress } from "./bar.js";
import { languageInfo, liveKernel } from "./notebook.js";
import { language, site, word } from "./site.js";

/** @import {Output} from "#kernel/client.js" */
/** @import {Drive} from "./drive.js" */
/** @import {KernelClient, KernelOptions, KernelSpecs, Message, Modules} from "./jupyter.js" */

/** The method of BaseKernel that publishes each type of output. */
const publishers = /** @type {const} */ ({
  stream: "stream",
  display_data: "displayData",
  update_display_data: "updateDisplayData",
  execute_result: "publishExecuteResult",
  clear_output: "clearOutput",
  error: "publishExecuteError",
});

/**
 * @param {Modules} modules
 * @param {Drive} drive
 */
function defineKernel({ lite, services }, drive) {
  return class extends lite.BaseKernel {
    #send;
    #client = new Kernel();
    /** @type {Promise<boolean> | undefined} whether the kernel has loaded; undefined again after a failure */
    #loading;
    #loadFailed = false;
    #disposed = false;
    #queue = Promise.resolve();
    /** Goes up when a cell fails or is stopped. A cell that was sent before that does not run. */
    #failures = 0;
    /** @type {(() => void) | undefined} */
    #stopCell;
    /** @type {((text: string) => void) | undefined} */
    #answerInput;

    /** @param {KernelOptions} options */
    constructor(options) {
      super(options);
      this.#send = options.sendMessage;
      if (site.page === "notebooks") this.#load();
    }

    #load() {
      return (this.#loading ??= this.#start());
    }

    async #start() {
      if (this.#loadFailed) hideNotice();
      showProgress("loading-kernel");
      try {
        await this.#client.start({ language, drive, folder: this.location, onProgress: (loaded, total) => showProgress("loading-kernel", loaded, total) });
        return true;
      } catch (error) {
        if (this.#disposed) return false;
        console.error(error);
        this.#client.dispose();
        this.#client = new Kernel();
        this.#loading = undefined;
        this.#loadFailed = true;
        showNotice(word("kernel-failed"), () => this.#load());
        return false;
      } finally {
        if (!this.#disposed) endProgress("loading-kernel");
      }
    }

    /**
     * Keeps a queue of its own. JupyterLite's drops the requests behind a failed cell, and never answers them.
     * @param {Message} message
     */
    async handleMessage(message) {
      const type = message.header.msg_type;
      if (type === "input_reply") return this.#answerInput?.(message.content.value ?? "");
      const failures = this.#failures;
      this.#queue = this.#queue
        .then(() => (type === "execute_request" && failures < this.#failures ? this.#abort(message) : super.handleMessage(message)))
        .catch((error) => {
          if (!this.#disposed) console.error(error);
        });
    }

    /** @param {Message} request */
    #abort({ header }) {
      for (const [channel, msgType, content] of [
        ["shell", "execute_reply", { status: "aborted" }],
        ["iopub", "status", { execution_state: "idle" }],
      ]) {
        this.#send(services.KernelMessage.createMessage({ channel, msgType, content, session: header.session, parentHeader: header }));
      }
    }

    /** This does not wait for the download, as Jupyter would give the kernel up for dead. */
    async kernelInfoRequest() {
      return { status: "ok", protocol_version: "5.3", implementation: "dotcross", implementation_version: "", language_info: languageInfo, banner: "", help_links: [] };
    }

    /** @param {{code: string}} request */
    async executeRequest({ code }) {
      const reply = await this.#execute(code);
      this.#stopCell = this.#answerInput = undefined;
      if (reply.status !== "ok") this.#failures++;
      return reply;
    }

    /** @param {string} code */
    async #execute(code) {
      const stopped = new Promise((resolve) => (this.#stopCell = () => resolve(false)));
      if (!(await Promise.race([this.#load(), stopped]))) return { status: "aborted" };
      this.#stopCell = () => this.#client.interrupt();
      const onOutput = (/** @type {Output} */ { type, content }) => this[publishers[type]](content);
      /** @type {(request: object) => Promise<string>} */
      const onInput = (request) =>
        new Promise((resolve) => {
          this.#answerInput = resolve;
          this.inputRequest(request);
        });
      try {
        return await this.#client.execute(code, { onOutput, onInput, count: this.executionCount });
      } catch (error) {
        if (this.#disposed) throw error;
        const failure = { ename: "Error", evalue: String(error), traceback: [String(error)] };
        this.publishExecuteError(failure);
        return { status: "error", execution_count: this.executionCount, ...failure };
      }
    }

    /** @param {{code: string, cursor_pos: number}} request */
    completeRequest({ code, cursor_pos: cursor }) {
      return this.#ask(() => this.#client.complete(code, cursor));
    }

    /** @param {{code: string, cursor_pos: number}} request */
    inspectRequest({ code, cursor_pos: cursor }) {
      return this.#ask(() => this.#client.inspect(code, cursor));
    }

    /** @param {{code: string}} request */
    isCompleteRequest({ code }) {
      return this.#ask(() => this.#client.isComplete(code));
    }

    /** @param {() => Promise<object>} request */
    async #ask(request) {
      const aborted = { status: "aborted" };
      return (await this.#load()) ? request().catch(() => aborted) : aborted;
    }

    /** Stops the running cell, and those that wait behind it. */
    interrupt() {
      this.#failures++;
      this.#stopCell?.();
      this.#answerInput = undefined;
      // Jupyter takes an input box away only when it is answered.
      document.querySelector(".jp-Stdin-input")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }

    dispose() {
      this.#disposed = true;
      this.#client.dispose();
      super.dispose();
    }
  };
}

/**
 * @param {Modules} modules
 * @param {Drive} drive
 * @param {KernelSpecs} specs
 * @param {KernelClient} client
 */
export function registerKernel(modules, drive, specs, client) {
  const LiveKernel = defineKernel(modules, drive);
  specs.register({ spec: { ...liveKernel, argv: [], resources: {} }, create: async (options) => new LiveKernel(options) });
  // JupyterLite's own interrupt never reaches a kernel.
  client.interrupt = async (id) => (await client.getModel(id))?.interrupt();
}
