// The parts of JupyterLite that the extension uses, and their types.

/** @typedef {Record<string, Record<string, {get(): Promise<() => unknown>}>>} ShareScope webpack's modules, by name and version */
/** @typedef {{connect(slot: () => void): void}} Signal */

/**
 * A file or folder.
 * @typedef {{name: string, path: string, size?: number, created: string, last_modified: string, mimetype: string, writable: boolean} & Content} Model
 */
/**
 * @typedef {{type: "notebook" | "file", format: "json", content: unknown}
 *   | {type: "file", format: "text" | "base64", content: string}
 *   | {type: "directory", format: "json", content: Model[] | null}} Content
 */

/**
 * The site's files, under those that the browser has stored.
 * @typedef {object} BrowserDrive
 * @property {Promise<{getItem(path: string): Promise<Model | null>, setItem(path: string, model: Model): Promise<unknown>, removeItem(path: string): Promise<void>}>} storage
 * @property {(path: string, options: {content: boolean}) => Promise<Model>} get
 * @property {(path: string, options?: {content: boolean}) => Promise<Model | null>} _getServerContents what the site has
 * @property {(path: string) => Promise<Map<string, Model>>} _getServerDirectory what the site has in a folder, by name
 * @property {{connect(slot: (sender: unknown, change: {type: string, newValue: Model | null}) => void): void}} fileChanged
 */

/**
 * An open document.
 * @typedef {object} Context
 * @property {string} path
 * @property {Promise<void>} ready
 * @property {{last_modified: string}} contentsModel
 * @property {Signal} pathChanged
 * @property {Signal} disposed
 * @property {{contentChanged: Signal, toJSON(): unknown, toString(): string}} model
 * @property {() => Promise<void>} save
 */

/** @typedef {{open(path: string, factory: string | undefined, kernel: object | undefined, options: {ref: string}): {context: Context} | undefined}} DocumentManager */
/** @typedef {{model: {path: string, restored: Promise<void>, pathChanged: Signal, cd(path: string): Promise<void>}}} FileBrowser */
/** @typedef {{started: Promise<void>, serviceManager: {kernelspecs: {requestSpecs(): Promise<void>}}}} App */

/** @typedef {{header: {msg_type: string, session: string}, content: {value?: string}}} Message */
/** @typedef {{id: string, name: string, location: string, sendMessage(message: Message): void}} KernelOptions */

/**
 * @typedef {object} BaseKernel
 * @property {number} executionCount
 * @property {string} location
 * @property {(content: object) => void} stream
 * @property {(content: object) => void} displayData
 * @property {(content: object) => void} updateDisplayData
 * @property {(content: object) => void} publishExecuteResult
 * @property {(content: object) => void} publishExecuteError
 * @property {(content: object) => void} clearOutput
 * @property {(content: object) => void} inputRequest
 */

/** @typedef {{register(kernel: {spec: object, create(options: KernelOptions): Promise<object>}): void}} KernelSpecs */
/** @typedef {{interrupt(id: string): Promise<void>, getModel(id: string): Promise<{interrupt(): void} | undefined>}} KernelClient */

/** @typedef {{trusted: boolean, data: Record<string, unknown>, metadata: object}} MimeModel */
/** @typedef {new (options: object) => {node: HTMLElement, render(model: MimeModel): Promise<void>}} Renderer */
/** @typedef {{addFactory(factory: {safe: boolean, mimeTypes: string[], defaultRank: number, createRenderer(options: object): object}): void}} RenderMimeRegistry */

/**
 * The modules that JupyterLite shares. A member called ISomething is the token by which a plugin asks for a service.
 * @typedef {object} Modules
 * @property {{INotebookPathOpener: object}} application
 * @property {{IDocumentManager: object}} docmanager
 * @property {{IDefaultFileBrowser: object}} filebrowser
 * @property {{IRenderMimeRegistry: object, RenderedHTML: Renderer, RenderedSVG: Renderer}} rendermime
 * @property {{IDefaultDrive: object, KernelMessage: {createMessage(options: object): Message}}} services
 * @property {{IKernelSpecs: object, IKernelClient: object,
 *   BrowserStorageDrive: {prototype: BrowserDrive}, Settings: {prototype: {_getAll(file: string): Promise<unknown>}},
 *   BaseKernel: new (options: KernelOptions) => BaseKernel & {handleMessage(message: Message): Promise<void>, dispose(): void}}} lite
 */

/** @type {Record<keyof Modules, string>} */
const packages = {
  application: "@jupyter-notebook/application",
  docmanager: "@jupyterlab/docmanager",
  filebrowser: "@jupyterlab/filebrowser",
  rendermime: "@jupyterlab/rendermime",
  services: "@jupyterlab/services",
  lite: "@jupyterlite/services",
};

/**
 * @param {ShareScope} scope
 * @returns {Promise<Modules>}
 */
export async function loadModules(scope) {
  const modules = Object.entries(packages).map(async ([key, name]) => [key, (await Object.values(scope[name])[0].get())()]);
  return Object.fromEntries(await Promise.all(modules));
}
