// Borders that the server proposes from the places' points.

import { withBorders, placedOf } from './designer-places.js';
import { base, retryAfter, send } from './designer-server.js';

/** @import {Draft, Files} from './designer-draft.js' */
/** @import {Point} from './designer-places.js' */

/** A place is known by its point, as it may be renamed before the answer comes. @param {Point} point */
const spotOf = ({ x, y }) => `${x} ${y}`;

/** @param {Point[]} points @returns {Promise<string[]>} each border's two spots */
async function proposedFor(points) {
  /** @type {[number, number][]} */
  const pairs = await send(`${base}/borders`, {}, JSON.stringify(points));
  return pairs.map((pair) => pair.map((at) => spotOf(points[at])).sort().join());
}

/** @param {Files} files @param {string[]} borders @param {boolean} joined */
function withProposed(files, borders, joined) {
  const rows = new Map(placedOf(files).filter(({ key }) => key).map(({ at, row }) => [spotOf(at), row]));
  const pairs = borders.map((border) => border.split(',').map((spot) => rows.get(spot)));
  return withBorders(files, /** @type {number[][]} */ (pairs.filter((pair) => !pair.includes(undefined))), joined);
}

/** Every border between places that are on the map. @param {Draft} draft */
export async function proposeAll(draft) {
  const borders = await proposedFor(placedOf(draft.files).map(({ at }) => at));
  const placed = placedOf(draft.files);
  const rows = new Set(placed.map(({ row }) => row));
  const old = placed.flatMap(({ row, next }) => [...next].filter((other) => other > row && rows.has(other)).map((other) => [row, other]));
  draft.change(withProposed(withBorders(draft.files, old, false), borders, true));
}

/** The shortest borders that leave no place cut off, as rows. @param {Files} files */
export function crossingsFor(files) {
  const [first, ...others] = placedOf(files).filter(({ key }) => key);
  // Prim's method, in which a border that is there already costs nothing.
  const left = others.map((place) => ({ place, from: first, gap: Infinity }));
  const crossings = [];
  for (let last = first; left.length > 0; ) {
    for (const way of left) {
      const gap = last.next.has(way.place.row) ? -1 : Math.hypot(last.at.x - way.place.at.x, last.at.y - way.place.at.y);
      if (gap < way.gap) Object.assign(way, { from: last, gap });
    }
    const shortest = left.reduce((best, way) => (way.gap < best.gap ? way : best));
    left.splice(left.indexOf(shortest), 1);
    if (shortest.gap >= 0) crossings.push([shortest.from.row, shortest.place.row]);
    last = shortest.place;
  }
  return crossings;
}

/** A place that is tapped in with no connection gets its borders when there is one again. @param {Point[]} points @returns {Promise<string[]>} */
function proposedInTheEnd(points) {
  return proposedFor(points).catch(async (failure) => {
    if (failure.refused) throw failure;
    await new Promise((resolve) => setTimeout(resolve, retryAfter));
    return proposedInTheEnd(points);
  });
}

/** @type {Promise<unknown>} */
let inTurn = Promise.resolve();

/**
 * Changes only what a new point changes in the proposal, so that borders added or removed by hand stay so.
 * @param {Draft} draft @param {Point} point which the last change put on the map
 */
export function proposeRound(draft, point) {
  const points = placedOf(draft.files).map(({ at }) => at);
  const placing = draft.files;
  const work = inTurn.then(async () => {
    const [before, after] = await Promise.all([points.filter((at) => spotOf(at) !== spotOf(point)), points].map(proposedInTheEnd));
    const gone = before.filter((border) => !after.includes(border) && !placing['shapes.json']);
    const come = after.filter((border) => !before.includes(border));
    /** The borders belong to the step that made the place, however many steps have followed. @param {Files} files */
    const amended = (files) => (placedOf(files).some(({ at }) => spotOf(at) === spotOf(point)) ? withProposed(withProposed(files, gone, false), come, true) : files);
    draft.past = draft.past.map(amended);
    draft.future = draft.future.map(amended);
    draft.become(amended(draft.files), draft.run);
  });
  inTurn = work.catch(() => {});
  return work;
}
