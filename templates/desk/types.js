// What the server sends. The Go types of the same names, in gen/internal/marking/desk and deskserver, explain the fields.

/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/** @typedef {{page: string, box: number, rect: Rect}} Place */
/**
 * @typedef {{id: string, place: Place, who: string, where: string, expected: string,
 *   suggest?: string[], options?: string[], labels?: Record<string, string>, reading?: string, unreadable?: boolean}} Box
 */
/** @typedef {{id: string, empty?: boolean, choice?: boolean, expected: string, html: string, boxes: Box[]}} Group */
/**
 * @typedef {{id: string, who: string, places?: Place[], text?: string, why?: string,
 *   points: number, mark?: number, typedIn?: string, comments?: string[]}} Answer
 */
/** @typedef {{id: string, title: string, answers: Answer[], comments: {text: string}[] | null}} Question */
/** @typedef {{question: string, answer: string, solution?: string}} Model */
/** @typedef {{id: string, file: string, inFile: number, number?: number, name?: Place, why?: string, begun?: boolean, paper?: number}} Scan */
/** @typedef {{paper: string, shared?: boolean, pages: Scan[], who?: string}} Owner */
/** @typedef {{who: string, pages: Scan[]}} Repeat */
/** @typedef {{number: number, code: string, who: string, pages: number}} Paper */
/**
 * @typedef {{unknown: Scan[] | null, repeats: Repeat[] | null, owners: Owner[] | null, missing: {who: string, pages: number[]}[] | null,
 *   unused: {who: string, pages: Scan[]}[] | null, absent: string[] | null, aside: Scan[] | null, students: string[] | null, papers: Paper[] | null, assigned?: Scan[]}} Pages
 */
/** @typedef {{done: number, of: number}} Count */
/** @typedef {{boxes: Count, answers: Count, owners: Count, pages: number, missing: number, unused: number, canUndo: boolean}} Progress */
/** @typedef {{boxes?: string[], answers?: string[], pages?: string[], assigned?: boolean}} Undone */
/** @typedef {{reason: string, text: string, forcible?: boolean}} Refusal */
/** @typedef {{refused?: Refusal, unreadable?: string[], undone?: Undone}} Outcome */

/**
 * @typedef {object} Step one part of the desk, which fills the page while it is shown
 * @property {(undone?: Undone) => Promise<void>} show fetches its work, and opens on what was undone or else on what is next
 * @property {(key: string, event: KeyboardEvent) => boolean} press reports whether it used the key
 * @property {() => void} [settle] saves what is still being typed
 */

export {};
