// Keeps a site's practice on the device, or for as long as the page is open where the browser refuses.

export class Store {
  #prefix;
  /** What the browser would not take. @type {Map<string, string>} */
  #unsaved = new Map();

  /** @param {string} site the path of its root, since one host may have several */
  constructor(site) {
    this.#prefix = `dotcross.practice ${site} `;
  }

  /** Whether all that was written is on the device. */
  get saved() {
    return this.#unsaved.size === 0;
  }

  /**
   * Returns what is stored, which another tab or another program may have written.
   * @param {string} name
   * @returns {unknown}
   */
  read(name) {
    try {
      return JSON.parse(this.#unsaved.get(name) ?? localStorage.getItem(this.#prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {object | string} value
   */
  write(name, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.#prefix + name, text);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, text);
    }
  }

  /** Forgets this site's practice, and nothing else. */
  clear() {
    this.#unsaved.clear();
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(this.#prefix)) localStorage.removeItem(key);
      }
    } catch {
      // Storage is refused, so it holds nothing.
    }
  }
}

/** Returns a name for this visit. It outlasts a reload, but not the tab or the day. */
export function nameVisit() {
  const key = "dotcross.visit";
  let tab = Math.random().toString(36).slice(2);
  try {
    tab = sessionStorage.getItem(key) ?? tab;
    sessionStorage.setItem(key, tab);
  } catch {
    // Storage is refused, so nothing outlasts the page.
  }
  return `${tab} ${new Date().toDateString()}`;
}
