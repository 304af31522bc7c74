// A hand-in as one line of text: dotcross1.PAGE.BODY.CHECK. Go reads it in gen/internal/intake/handin.

/** @typedef {import("#web/boxes.js").Answers} Answers */
/** @typedef {{at: string, answers: Answers}} Work the answers, and when the student last had them in the page */

/** The most characters that a cell of Excel holds. */
export const longestCell = 32767;
/** The longest address that every server can be expected to take. */
export const longestAddress = 2000;

/**
 * Returns the CRC-32 (IEEE) of ASCII text, as eight hex digits.
 * @param {string} text
 */
export function checksum(text) {
  let crc = ~0;
  for (let i = 0; i < text.length; i++) {
    crc ^= text.charCodeAt(i);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/**
 * @param {BlobPart} data
 * @param {CompressionStream | DecompressionStream} stream
 */
export function through(data, stream) {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}

/** @param {string} base64 in either alphabet */
export function bytesOf(base64) {
  const text = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} page
 * @param {Work} work
 */
export async function encode(page, { at, answers }) {
  const packed = await through(JSON.stringify({ at, answers }), new CompressionStream("deflate-raw")).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const start = `dotcross1.${page}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return `${start}.${checksum(start)}`;
}

/**
 * Reports whether parsed JSON has the form of Work.
 * @param {unknown} value
 * @returns {value is Work}
 */
export function isWork(value) {
  const { at, answers } = Object(value);
  return typeof at === "string" && answers instanceof Object &&
    Object.values(answers).every((texts) => Array.isArray(texts) && texts.every((text) => typeof text === "string"));
}

/**
 * Finds a page's hand-in in some text, which mail may have wrapped. A fault is the key of its words.
 * @param {string} page
 * @param {string} text
 * @returns {Promise<Work | "load-none" | "load-damaged" | "load-other">}
 */
export async function decode(page, text) {
  const joined = text.replace(/\s/g, "");
  const [, start, name, body, check] = /(dotcross1\.([a-z2-7]+)\.([\w-]+))\.([\da-f]{8})/.exec(joined) ?? [];
  if (!start) return joined.includes("dotcross1.") ? "load-damaged" : "load-none";
  if (checksum(start) !== check) return "load-damaged";
  if (name !== page) return "load-other";
  try {
    const work = await through(bytesOf(body), new DecompressionStream("deflate-raw")).json();
    return isWork(work) ? { at: work.at, answers: work.answers } : "load-damaged";
  } catch {
    return "load-damaged";
  }
}

/**
 * Returns the address of the school's form with a line filled in, or empty if the line does not fit.
 * @param {string} handInURL
 * @param {string} line which needs no escapes
 */
export function formAddress(handInURL, line) {
  const filled = handInURL.replace("{answers}", line);
  const fits = filled.length <= longestAddress;
  return { address: fits ? filled : handInURL.replace("{answers}", ""), fits };
}
