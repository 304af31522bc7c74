// The worker in which the kernel's WebAssembly runs. It passes messages between that and connection.js.

import { driveRoot, Files, systemError } from "./files.js";
import { System } from "./system.js";
import { unpack } from "./unpack.js";

/** @import {Build} from "./download.js" */
/** @typedef {{env: Record<string, string>, importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go */

/** @type {(value: unknown) => void} Gets the page's answer to a call to the drive, of which there is one at a time. */
let onDriveReply = () => {};

/**
 * @template T
 * @param {"list" | "read"} method
 * @param {string} path
 * @returns {Promise<T>}
 */
function callDrive(method, path) {
  postMessage({ type: "drive", method, path });
  return new Promise((resolve, reject) => {
    onDriveReply = (value) => (value ? resolve(/** @type {T} */ (value)) : reject(systemError("EIO")));
  });
}

const files = new Files({ list: (path) => callDrive("list", path), read: (path) => callDrive("read", path) });
let fontFolder = "";
const system = new System(files, async (name) => {
  const response = await unpack(new URL(`${fontFolder}/${name}.bin`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
});

/** What the Go program knows as the global dotcross. It supplies receive. */
const program = {
  /** @type {(json: string) => void} */
  receive: () => {},
  /** @param {string} json */
  send(json) {
    const message = JSON.parse(json);
    if (message.type === "reply") system.inTurn(() => postMessage({ ...message, changes: files.takeChanges() }));
    else postMessage(message);
  },
};

/** @param {Build & {language: string, folder: string, past: object[]}} request */
async function start({ module, support, version, language, folder, past }) {
  fontFolder = `fonts-${version}`;
  Object.assign(globalThis, system.globals(), { dotcross: program });
  await import(support);
  /** @type {Go} */
  const go = new (Reflect.get(globalThis, "Go"))();
  const token = crypto.getRandomValues(new Uint32Array(4)).join("");
  // The interpreter makes garbage at nearly every step, so it pays to collect less often.
  go.env = { GOGC: "200", GOTRACEBACK: "single", HOME: driveRoot, DOTCROSS_LANG: language, DOTCROSS_FRAME_TOKEN: token };
  const exit = go.run(await WebAssembly.instantiate(module, go.importObject));
  program.receive(JSON.stringify({ type: "start", dir: `${driveRoot}/${folder}`.replace(/\/+$/, ""), version, past }));
  await exit;
  end("the kernel's program ended");
}

/** @param {unknown} cause */
function end(cause) {
  const text = system.stdout.unreadText();
  if (text) postMessage({ type: "stream", content: { name: "stdout", text } });
  postMessage({ type: "ended", crash: system.runtimeReport || String(cause) });
  close();
}

addEventListener("error", (event) => {
  event.preventDefault();
  end(event.error ?? event.message);
});
addEventListener("unhandledrejection", (event) => end(event.reason));

addEventListener("message", ({ data }) => {
  if (data.type === "start") return start(data);
  if (data.type === "drive_reply") return onDriveReply(data.value);
  if (data.type === "execute_request") system.inTurn(() => files.refresh());
  program.receive(JSON.stringify(data));
});
