// The map that a pack's tables describe, and the edits that must reach more than one cell.

import { jsonOf, remembered, withFiles, withJson } from './designer-draft.js';
import { cellOf, keyOf, layouts, namesIn, tableOf, withCells, withEach, withName, withTable, withoutRow } from './designer-rows.js';

/** @import {Files, Table} from './designer-draft.js' */
/** @import {TableName} from './designer-rows.js' */
/** @typedef {import('./map-view.js').Point} Point */
/** @typedef {{row: number, name: string, key: string, at: Point | null, kind: string, next: Set<number>}} Place */
/** @typedef {Place & {at: Point}} Placed */

const linkColumns = ['Borders', 'Bridges', 'Seas'];
const kinds = { deep: /^deep(-sea|-water)?$/, sea: /^(sea|water|ocean)$/, mountain: /^(mountains?|(mountain-)?pass)$/ };
const colours = ['#b03a2e', '#2f7de1', '#e69f00', '#2fa88a', '#5b2a86', '#f0e442', '#e79ac0', '#6b4423', '#56b4e9', '#444444'];

/** @param {string} cell */
const figureIn = (cell) => (cell.trim() === '' ? NaN : Number(cell.replace(',', '.')));

/** @param {Table} table @param {number} row */
function kindOf(table, row) {
  const ticked = ['Sea', 'Mountain'].find((heading) => /^(y|yes|x|1|true)$/i.test(cellOf(table, row, heading)));
  const word = keyOf(ticked ?? cellOf(table, row, 'Kind'));
  return Object.entries(kinds).find(([, spellings]) => spellings.test(word))?.[0] ?? 'land';
}

const placesIn = remembered((/** @type {Table} */ table) => {
  /** @type {Place[]} */
  const places = table.rows.map((_, row) => {
    const [name, x, y] = [cellOf(table, row, 'Place'), figureIn(cellOf(table, row, 'X')), figureIn(cellOf(table, row, 'Y'))];
    return { row, name, key: keyOf(name), at: Number.isFinite(x + y) ? { x, y } : null, kind: kindOf(table, row), next: new Set() };
  });
  const byKey = new Map(places.flatMap((place) => namesIn(cellOf(table, place.row, 'Aliases')).map((alias) => [keyOf(alias), place])));
  for (const place of places) byKey.set(place.key, place);
  for (const place of places) {
    for (const name of linkColumns.flatMap((heading) => namesIn(cellOf(table, place.row, heading)))) {
      const other = byKey.get(keyOf(name));
      if (!other || other === place) continue;
      place.next.add(other.row);
      other.next.add(place.row);
    }
  }
  return places;
});

/** One for each row. @param {Files} files */
export const placesOf = (files) => placesIn(tableOf(files, 'places'));

/** @param {Files} files */
export const placedOf = (files) => /** @type {Placed[]} */ (placesOf(files).filter(({ at }) => at));

/** @param {Files} files */
export function factionsOf(files) {
  const table = tableOf(files, 'factions');
  return table.rows.map((_, row) => {
    const colour = cellOf(table, row, 'Colour').replace(/^(?=[\da-f]{6}$)/i, '#').replaceAll(' ', '');
    const homes = namesIn(cellOf(table, row, 'Homes')).map(keyOf);
    return { row, name: cellOf(table, row, 'Faction'), homes, colour: CSS.supports('color', colour) ? colour : colours[row % colours.length] };
  });
}

/** @param {Files} files @param {TableName} name @param {Record<string, string>} [cells] */
export function withNewRow(files, name, cells = {}) {
  const table = tableOf(files, name);
  const used = factionsOf(files).map(({ colour }) => colour);
  if (name === 'factions') cells = { Colour: colours.find((colour) => !used.includes(colour)) ?? '', ...cells };
  if (name === 'lists') cells = { List: cellOf(table, table.rows.length - 1, 'List'), ...cells };
  return withTable(files, name, withCells(table, table.rows.length, cells));
}

/** @param {Files} files @param {number[][]} pairs of rows @param {boolean} joined */
export function withBorders(files, pairs, joined) {
  const places = placesOf(files);
  const others = places.map(() => /** @type {string[]} */ ([]));
  for (const [one, other] of pairs.filter(([from, to]) => places[from].next.has(to) !== joined)) {
    others[one].push(places[other].name);
    others[other].push(places[one].name);
  }
  /** @type {(cell: string, row: number) => string} */
  const add = (cell, row) => (others[row].length > 0 ? [...namesIn(cell), ...others[row]].join(', ') : cell);
  /** @type {(cell: string, row: number) => string} */
  const remove = (cell, row) => others[row].reduce((left, name) => withName(left, name, ''), cell);
  return withTable(files, 'places', withEach(tableOf(files, 'places'), joined ? ['Borders'] : linkColumns, joined ? add : remove));
}

/** "Rome and Urbino" or "York / Hull" as the names in it, if it is nothing else. @param {string} piece @param {Map<string, string>} names by their keys */
function namesRunTogether(piece, names) {
  const words = keyOf(piece).split('-');
  const found = [];
  while (words.length > 0) {
    let count = words.length;
    while (count > 0 && !names.has(words.slice(0, count).join('-'))) count--;
    if (count === 0 && words[0] !== 'and') return piece;
    found.push(names.get(words.splice(0, count || 1).join('-')));
  }
  return found.length > 1 ? found.filter(Boolean).join(', ') : piece;
}

/** The pack's reader takes other ways of parting names, and the map and its edits go by commas. @param {Files} files */
export function withNamesParted(files) {
  const names = new Map(placesOf(files).map(({ key, name }) => [key, name]));
  const parted = (/** @type {string} */ cell) => {
    const pieces = namesIn(cell).map((piece) => namesRunTogether(piece, names));
    return pieces.some((piece) => piece.includes(',')) ? pieces.join(', ') : cell;
  };
  const places = withTable(files, 'places', withEach(tableOf(files, 'places'), linkColumns, parted));
  return withTable(places, 'factions', withEach(tableOf(files, 'factions'), ['Homes', 'Armies'], parted));
}

/** A home is taken from whoever had it. @param {Files} files @param {number} faction @param {Place} place */
export function withHomeToggled(files, faction, place) {
  const had = factionsOf(files)[faction].homes.includes(place.key);
  const table = withEach(tableOf(files, 'factions'), ['Homes', 'Armies'], (cell) => withName(cell, place.name, ''));
  const Homes = [...namesIn(cellOf(table, faction, 'Homes')), place.name].join(', ');
  return withTable(files, 'factions', had ? table : withCells(table, faction, { Homes }));
}

/** @param {any} object @param {string} from @param {string} to empty to remove it */
function moveKey(object, from, to) {
  const key = Object.keys(object ?? {}).find((one) => keyOf(one) === keyOf(from));
  if (key === undefined || key === to) return;
  if (to) object[to] = object[key];
  delete object[key];
}

/** @param {any} json @param {string[]} holders the keys under which such an id stands, at any depth @param {string} from @param {string} to */
function followId(json, holders, from, to) {
  for (const [key, value] of Object.entries(json instanceof Object ? json : {})) {
    followId(value, holders, from, to);
    if (!holders.includes(key)) continue;
    if (Array.isArray(value)) json[key] = value.map((id) => (id === from ? to : id)).filter(Boolean);
    else if (value === from) json[key] = to || undefined;
    else if (value instanceof Object) moveKey(value, from, to);
  }
}

/** Every list of places that is outside their own table. @param {Files} before @param {(names: string) => string} rewrite */
function withPlacesRewritten(before, rewrite) {
  const files = withTable(before, 'factions', withEach(tableOf(before, 'factions'), ['Homes', 'Armies', 'Fleet'], rewrite));
  return withJson(files, 'pack.json', ({ options }) => {
    if (typeof options?.victory_places === 'string') options.victory_places = rewrite(options.victory_places) || undefined;
  });
}

/** @param {Files} before @param {string} from @param {string} to empty if the place has gone */
function withPlaceFollowed(before, from, to) {
  const follow = (/** @type {string} */ cell) => withName(cell, from, to);
  const files = withTable(before, 'places', withEach(tableOf(before, 'places'), linkColumns, follow));
  return withJson(withPlacesRewritten(files, follow), 'shapes.json', (shapes) => moveKey(shapes.places, from, to));
}

/** @param {Files} files @param {TableName} name @param {string} from @param {string} to */
function withNameFollowed(files, name, from, to) {
  if (name === 'lists' || !keyOf(from)) return files;
  const followed = name === 'places' ? withPlaceFollowed(files, from, to) : withJson(files, 'costs.json', (costs) => moveKey(costs.factions, from, keyOf(to)));
  const holders = name === 'places' ? ['in_play', 'lands', 'armies', 'fleet', 'territories'] : ['factions'];
  return withJson(followed, 'set-ups.json', (setUps) => followId(setUps, holders, keyOf(from), keyOf(to)));
}

/** Whatever names a place or a faction follows its new name. Throws for one that cannot be had. @param {Files} files @param {TableName} name @param {number} row @param {string} to */
function withRenamed(files, name, row, to) {
  const table = tableOf(files, name);
  const heading = layouts[name].name;
  const from = cellOf(table, row, heading);
  if (!keyOf(to)) throw new Error('A name needs a letter or a digit. To do without this one, remove it.');
  if (/[,;]/.test(to)) throw new Error('A name cannot have a comma or a semicolon, as those part the names in a cell.');
  const namesakes = (/** @type {string} */ one) => table.rows.some((_, at) => at !== row && keyOf(cellOf(table, at, heading)) === keyOf(one));
  if (namesakes(to)) throw new Error(`There is already one called ${to}.`);
  const renamed = withTable(files, name, withCells(table, row, { [heading]: to }));
  return namesakes(from) ? renamed : withNameFollowed(renamed, name, from, to);
}

/** One cell, with all that follows from it. @param {Files} files @param {TableName} name @param {number} row @param {string} heading @param {string} typed */
export function withEdit(files, name, row, heading, typed) {
  const cell = typed.trim();
  const table = tableOf(files, name);
  const before = cellOf(table, row, heading);
  if (cell === before) return files;
  if (name !== 'lists' && heading === layouts[name].name) return withRenamed(files, name, row, cell);
  const edited = withCells(table, row, { [heading]: cell });
  if (name !== 'places' || !linkColumns.includes(heading)) return withTable(files, name, edited);
  // A border that is taken out here must go from its other end too.
  const kept = namesIn(cell).map(keyOf);
  const gone = namesIn(before).map(keyOf).filter((key) => !kept.includes(key));
  const places = placesOf(files);
  return withTable(files, name, withEach(edited, linkColumns, (other, at) => (gone.includes(places[at].key) ? withName(other, places[row].name, '') : other)));
}

/** @param {Files} files @param {TableName} name @param {number} row */
export function withRemoved(files, name, row) {
  const table = tableOf(files, name);
  const gone = cellOf(table, row, layouts[name].name);
  const left = withoutRow(table, row);
  const hasNamesake = left.rows.some((_, at) => keyOf(cellOf(left, at, layouts[name].name)) === keyOf(gone));
  return hasNamesake ? withTable(files, name, left) : withNameFollowed(withTable(files, name, left), name, gone, '');
}

/** Nothing is left naming a place that went with the old map. @param {Files} old @param {Files} fresh which has the new map */
export function withOldMapGone(old, fresh) {
  const kept = new Set(placesOf(fresh).map(({ key }) => key));
  const gone = new Set(placesOf(old).map(({ key }) => key).filter((key) => !kept.has(key)));
  const left = (/** @type {string} */ cell) => namesIn(cell).filter((name) => !gone.has(keyOf(name))).join(', ');
  const files = withPlacesRewritten(withFiles(fresh, { 'set-ups.json': null }), left);
  // The regions that units were recruited in have gone too.
  return withTable(files, 'lists', withEach(tableOf(files, 'lists'), ['Recruit'], (cell) => (/\bhome\b/.test(cell) ? 'home' : '')));
}

/** @param {unknown} rings @returns {number[][][]} */
const soundRings = (rings) => (Array.isArray(rings) ? rings.filter((ring) => Array.isArray(ring) && ring.every(Array.isArray)) : []);

const shapesIn = remembered((/** @type {any} */ json) => ({
  byKey: new Map(Object.entries(json.places ?? {}).map(([name, rings]) => [keyOf(name), soundRings(rings)])),
  offMap: soundRings(json.off_map),
}));
const noShapes = {};

/** @param {Files} files */
export const shapesOf = (files) => shapesIn((files['shapes.json'] && jsonOf(files, 'shapes.json')) || noShapes);

/** @param {Files} files @returns {{hash: string, width: number, height: number} | null} */
export function pictureOf(files) {
  const hash = Object.values(files).find(({ picture }) => picture)?.picture;
  const { width, height } = jsonOf(files, 'picture.json') ?? {};
  return hash && width > 0 && height > 0 ? { hash, width, height } : null;
}

/** @param {Files} files */
export function withoutPicture(files) {
  const names = Object.keys(files).filter((name) => files[name].picture || name === 'picture.json');
  return withFiles(files, Object.fromEntries(names.map((name) => [name, null])));
}

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Round every point and shape. @param {Files} files @returns {Box | null} */
export function boundsOf(files) {
  const { byKey, offMap } = shapesOf(files);
  const points = [...placedOf(files).map(({ at }) => [at.x, at.y]), ...[...byKey.values(), offMap].flat(2)];
  if (points.length === 0) return null;
  /** @type {(axis: number, pick: (one: number, other: number) => number) => number} */
  const furthest = (axis, pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis]);
  const [x, y] = [furthest(0, Math.min), furthest(1, Math.min)];
  return { x, y, width: furthest(0, Math.max) - x, height: furthest(1, Math.max) - y };
}

/** Moves every point and shape from one box to the same spot in another. @param {Files} files @param {Box} from @param {Box} to */
export function withAllMoved(files, from, to) {
  /** @type {(figure: number, axis: 'x' | 'y', side: 'width' | 'height') => number} */
  const along = (figure, axis, side) => Math.round((to[axis] + ((figure - from[axis]) * to[side]) / (from[side] || 1)) * 10) / 10;
  const moved = (/** @type {number[]} */ [x, y]) => [along(x, 'x', 'width'), along(y, 'y', 'height')];
  const points = placesOf(files).map(({ at }) => at && moved([at.x, at.y]));
  const table = ['X', 'Y'].reduce((last, heading, axis) => withEach(last, [heading], (cell, row) => String(points[row]?.[axis] ?? cell)), tableOf(files, 'places'));
  return withJson(withTable(files, 'places', table), 'shapes.json', (shapes) => {
    for (const ring of [...Object.values(shapes.places ?? {}), shapes.off_map].flatMap(soundRings)) ring.forEach((point, at) => (ring[at] = moved(point)));
  });
}
