// Carries what the Go program writes on a standard stream back to the part of it that is the kernel.

/** Bytes that may wait before writers do. This holds back a goroutine that prints between cells. */
const capacity = 64 << 10;

export class Pipe {
  /** @type {Uint8Array[]} */
  #chunks = [];
  #size = 0;
  /** @type {(() => void) | undefined} */
  #wakeReader;
  /** @type {(() => void)[]} */
  #heldWriters = [];

  /**
   * Takes bytes for good, and calls done when there is room for more: at once, as a rule.
   * @param {Uint8Array} bytes
   * @param {() => void} done
   */
  write(bytes, done) {
    if (bytes.length > 0) {
      this.#chunks.push(bytes);
      this.#size += bytes.length;
      this.#wakeReader?.();
    }
    if (this.#size < capacity) done();
    else this.#heldWriters.push(done);
  }

  /**
   * Waits for bytes, and moves as many as fit.
   * @param {Uint8Array} into
   * @returns {Promise<number>} how many
   */
  async read(into) {
    if (this.#size === 0) await new Promise((wake) => (this.#wakeReader = () => wake(undefined)));
    this.#wakeReader = undefined;
    let moved = 0;
    let emptied = 0;
    for (const chunk of this.#chunks) {
      const part = chunk.subarray(0, into.length - moved);
      into.set(part, moved);
      moved += part.length;
      if (part.length < chunk.length) {
        this.#chunks[emptied] = chunk.subarray(part.length);
        break;
      }
      emptied++;
    }
    this.#chunks.splice(0, emptied);
    this.#size -= moved;
    if (this.#size < capacity) this.#heldWriters.splice(0).forEach((done) => queueMicrotask(done));
    return moved;
  }

  /** Returns the text that nobody has read, as far as the first frame. */
  unreadText() {
    const decoder = new TextDecoder();
    const text = this.#chunks.map((chunk) => decoder.decode(chunk.subarray(0, capacity), { stream: true })).join("");
    return text.split("\0")[0];
  }
}
