// Shares the crops out among screens, so that each is wholly in view and has a key.

import { letters } from "./keys.js";
import { usual } from "./readings.js";

/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./types.js").Group} Group */
/** @typedef {import("./types.js").Rect} Rect */
/** @typedef {{w: number, h: number}} Size in CSS pixels */
/** @typedef {Rect & {group: Group, box: Box}} Tile */
/** @typedef {Rect & {group: Group}} Section a heading, and the boxes under it */
/** @typedef {{sections: Section[], tiles: Tile[]}} Screen */

const gap = 6;
const sectionGap = 20;
const heading = { w: 110, h: 56 };
const label = 22; // the strip under a crop, for its key and reading
const margin = 4; // millimetres that a crop has more than its box, each way
const leastTile = 56;
const scales = { onPhone: 4, least: 5.25, most: 9 }; // pixels to a millimetre
const shrink = 0.75; // how far a crop may be scaled down to fit the columns and rows of the rest

/**
 * Returns the size of a box's tile. Tiles stand in columns, cut so that a screenful of the commonest box fills the area.
 * @param {Group[]} groups
 * @param {Size} area
 * @returns {(box: Box) => Size}
 */
function sizer(groups, area) {
  const cropOf = (/** @type {Box} */ { place: { rect } }) => ({ w: rect.w + margin, h: rect.h + margin });
  const crops = groups.flatMap((group) => group.boxes.map(cropOf)).sort((a, b) => a.w * a.h - b.w * b.h);
  const common = crops[crops.length >> 1];
  const room = area.h - heading.h;
  const columnsAt = (/** @type {number} */ s) => Math.max(1, Math.floor((area.w + gap) / (Math.max(leastTile, common.w * s) + gap)));
  const rowsAt = (/** @type {number} */ s) => Math.floor((room + gap) / (common.h * s + label + gap));
  let scale = scales.most;
  while (scale > (area.w < 600 ? scales.onPhone : scales.least) && columnsAt(scale) * rowsAt(scale) < letters.length - 4) scale -= 0.125;
  const columns = columnsAt(scale);
  const pitch = Math.floor((area.w + gap) / columns);
  const rowHeight = Math.min(1.15 * common.h * scale, (room + gap) / Math.max(1, rowsAt(scale)) - gap - label);
  return (box) => {
    const { w, h } = cropOf(box);
    const width = Math.min(columns, Math.ceil((shrink * w * scale + gap) / pitch)) * pitch - gap;
    const needed = h * Math.min(scale, width / w);
    const height = shrink * needed <= rowHeight ? rowHeight : needed;
    return { w: width, h: Math.max(leastTile, Math.floor(Math.min(room, height + label))) };
  };
}

/**
 * Lays boxes out in rows under a heading, for as long as they fit in the room.
 * @param {Group} group
 * @param {Box[]} boxes
 * @param {Rect} room
 * @param {(box: Box) => Size} sizeOf
 */
function flow(group, boxes, room, sizeOf) {
  /** @type {Tile[]} */
  const tiles = [];
  let [x, y, right, bottom] = [0, heading.h, heading.w, heading.h];
  for (const box of boxes) {
    const { w, h } = sizeOf(box);
    if (x > 0 && x + w > room.w) [x, y] = [0, bottom + gap];
    if (w > room.w || y + h > room.h) break;
    tiles.push({ group, box, x: room.x + x, y: room.y + y, w, h });
    [right, bottom] = [Math.max(right, x + w), Math.max(bottom, y + h)];
    x += w + gap;
  }
  return { tiles, w: right, h: bottom };
}

/**
 * Packs some of each group's boxes, in their order. A group shares a screen only if all of it fits there.
 * @param {Group[]} groups
 * @param {(group: Group) => Box[]} boxesOf
 * @param {Size} area
 * @param {(box: Box) => Size} sizeOf
 */
function pack(groups, boxesOf, area, sizeOf) {
  /** @type {Screen[]} */
  const screens = [];
  let shelf = { x: 0, y: 0, bottom: 0 }; // the row of sections that is being filled
  for (const group of groups) {
    const boxes = boxesOf(group);
    for (let from = 0; from < boxes.length; ) {
      const rest = boxes.slice(from, from + letters.length + 1);
      const at = (/** @type {number} */ x, /** @type {number} */ y) => ({ x, y, ...flow(group, rest, { x, y, w: area.w - x, h: area.h - y }, sizeOf) });
      let screen = screens.at(-1);
      const places = [at(shelf.x, shelf.y), at(0, shelf.bottom + gap)].filter(({ x, w, tiles }) => tiles.length === rest.length && x + w <= area.w);
      const shares = screen && from === 0 && screen.tiles.length + rest.length <= letters.length;
      let laid = shares ? places.sort((a, b) => a.y + a.h - b.y - b.h)[0] : undefined;
      if (!screen || !laid) {
        screens.push((screen = { sections: [], tiles: [] }));
        shelf = { x: 0, y: 0, bottom: 0 };
        // A window too small for one crop still gets one, which it will not let be confirmed.
        const room = { x: 0, y: 0, w: Math.max(area.w, sizeOf(rest[0]).w), h: Math.max(area.h, heading.h + sizeOf(rest[0]).h) };
        laid = { x: 0, y: 0, ...flow(group, rest.slice(0, letters.length), room, sizeOf) };
      }
      const { x, y, w, h, tiles } = laid;
      screen.sections.push({ group, x, y, w, h });
      screen.tiles.push(...tiles);
      shelf = { x: x + w + sectionGap, y, bottom: Math.max(shelf.bottom, y + h) };
      from += tiles.length;
    }
  }
  return screens;
}

/** @param {Box} box */
export const isRead = (box) => box.reading !== undefined;

/** @param {Screen} screen */
export const isFinished = (screen) => screen.tiles.every((tile) => isRead(tile.box));

/**
 * Returns the screens for an area: those of boxes that have been read, with each group's odd ones first, and then the rest.
 * @param {Group[]} groups
 * @param {Size} area
 * @param {string[]} begun the ids on a screen that was not finished, which stay together though some have been read
 */
export function plan(groups, area, begun = []) {
  if (!groups.some((group) => group.boxes.length > 0)) return [];
  const sizeOf = sizer(groups, area);
  const isBegun = (/** @type {Box} */ box) => begun.includes(box.id);
  const oddFirst = (/** @type {Group} */ group) =>
    group.boxes.filter((box) => isRead(box) && !isBegun(box)).sort((a, b) => Number(a.reading === usual(group)) - Number(b.reading === usual(group)));
  const read = pack(groups, oddFirst, area, sizeOf);
  const first = (/** @type {Group} */ group) => group.boxes.filter(isBegun).sort((a, b) => begun.indexOf(a.id) - begun.indexOf(b.id));
  return [...read, ...pack(groups, (group) => [...first(group), ...group.boxes.filter((box) => !isRead(box) && !isBegun(box))], area, sizeOf)];
}

/**
 * Returns the index of the tile that an arrow key leads to.
 * @param {Rect[]} tiles
 * @param {number} from
 * @param {string} arrow
 */
export function neighbour(tiles, from, arrow) {
  if (arrow === "ArrowLeft") return Math.max(0, from - 1);
  if (arrow === "ArrowRight") return Math.min(tiles.length - 1, from + 1);
  const here = tiles[from];
  const sign = arrow === "ArrowUp" ? -1 : 1;
  const distance = (/** @type {Rect} */ t) => 4 * Math.abs(t.y - here.y) + Math.abs(t.x + t.w / 2 - here.x - here.w / 2);
  const beyond = tiles.filter((t) => Math.sign(t.y - here.y) === sign).sort((a, b) => distance(a) - distance(b));
  return beyond.length > 0 ? tiles.indexOf(beyond[0]) : from;
}

/**
 * Returns the index of the first item after from that is wanted, going round to the start, or −1.
 * @template T
 * @param {T[]} items
 * @param {number} from
 * @param {(item: T) => boolean} wanted
 */
export function nextWanted(items, from, wanted) {
  const later = items.findIndex((item, i) => i > from && wanted(item));
  return later >= 0 ? later : items.findIndex(wanted);
}
