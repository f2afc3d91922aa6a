// A pack's three tables, and the names in their cells. Each function gives a new table, and leaves the old alone.

import { remembered, withFiles } from './designer-draft.js';

/** @import {Files, Table} from './designer-draft.js' */
/** @typedef {'places' | 'factions' | 'lists'} TableName */

/** The heading of a row's name, the columns that are always shown, and those that can be added. */
export const layouts = {
  places: { name: 'Place', usual: ['Place', 'Worth', 'Borders', 'Kind', 'Stronghold', 'X', 'Y'], others: ['Bridges', 'Region', 'Aliases', 'Notes'] },
  factions: { name: 'Faction', usual: ['Faction', 'Colour', 'Homes', 'List'], others: ['Adjective', 'Aliases', 'Armies', 'Fleet', 'Type', 'Notes'] },
  lists: {
    name: 'Unit',
    usual: ['List', 'Unit', 'Kind', 'Points', 'Stands', 'Min', 'Max', 'Command'],
    others: ['List name', 'Recruit', 'Counts as', 'Unreliable', 'One in army', 'One in faction', 'Notes'],
  },
};

/** Two spellings of one name have the same key, which for Latin letters is its id. @param {string} name */
export function keyOf(name) {
  const plain = name.normalize('NFKD').replace(/[\p{M}'’]/gu, '').toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
}

/** @param {string} cell */
export const namesIn = (cell) => cell.split(/[,;]/).map((name) => name.trim()).filter(Boolean);

/** @param {Table} table @param {string[]} headings @returns {Table} */
export function withColumns(table, headings) {
  const all = [...table.headings, ...new Set(headings.filter((heading) => !table.headings.includes(heading)))];
  if (all.length === table.headings.length && table.rows.every((row) => row.length === all.length)) return table;
  return { headings: all, rows: table.rows.map((row) => all.map((_, at) => row[at] ?? '')) };
}

/** @type {Table} */
export const noTable = { headings: [], rows: [] };
const filledOut = Object.fromEntries(
  Object.entries(layouts).map(([name, { usual }]) => [name, remembered((/** @type {Table} */ table) => withColumns(table, usual))]),
);

/** @param {Files} files @param {TableName} name */
export function tableOf(files, name) {
  const file = files[`${name}.csv`];
  return filledOut[name](file?.headings ? /** @type {Table} */ (file) : noTable);
}

/** @param {Files} files @param {TableName} name @param {Table} table */
export function withTable(files, name, table) {
  return table === tableOf(files, name) ? files : withFiles(files, { [`${name}.csv`]: table.rows.length > 0 ? table : null });
}

/** @param {Table} table @param {number} row @param {string} heading */
export const cellOf = (table, row, heading) => table.rows[row]?.[table.headings.indexOf(heading)] ?? '';

/** The row after the last is a new one. @param {Table} before @param {number} row @param {Record<string, string>} cells @returns {Table} */
export function withCells(before, row, cells) {
  if (before.rows[row] && Object.entries(cells).every(([heading, cell]) => cellOf(before, row, heading) === cell)) return before;
  const { headings, rows } = withColumns(before, Object.keys(cells));
  const changed = headings.map((heading, at) => (Object.hasOwn(cells, heading) ? cells[heading] : (rows[row]?.[at] ?? '')));
  return { headings, rows: [...rows.slice(0, row), changed, ...rows.slice(row + 1)] };
}

/** @param {Table} table @param {number} row @returns {Table} */
export const withoutRow = (table, row) => ({ ...table, rows: table.rows.filter((_, at) => at !== row) });

/** @param {Table} table @param {string[]} headings @param {(cell: string, row: number) => string} edit @returns {Table} */
export function withEach(table, headings, edit) {
  const rows = table.rows.map((cells, row) => cells.map((cell, at) => (headings.includes(table.headings[at]) ? edit(cell, row) : cell)));
  return rows.every((cells, row) => cells.every((cell, at) => cell === table.rows[row][at])) ? table : { ...table, rows };
}

/** A cell of names with one changed, or taken out if `to` is empty. @param {string} cell @param {string} from @param {string} to */
export function withName(cell, from, to) {
  const key = keyOf(from);
  const names = namesIn(cell);
  if (!names.some((name) => keyOf(name) === key)) return cell;
  return names.map((name) => (keyOf(name) === key ? to : name)).filter(Boolean).join(', ');
}

/** A list's name is often written only beside its first unit. @param {Table} table */
function withListsNamed(table) {
  let last = '';
  return withEach(table, ['List'], (cell) => (last = cell || last));
}

/**
 * A sheet's cells go into the rows that have the same names, and its other rows at the end.
 * @param {TableName} name @param {Table} table @param {Table} sheet @returns {Table}
 */
export function merged(name, table, sheet) {
  const [old, fresh] = [withColumns(table, sheet.headings), sheet].map((one) => (name === 'lists' ? withListsNamed(one) : one));
  /** @type {(of: Table, row: number) => string} */
  const rowKey = (of, row) => [name === 'lists' ? cellOf(of, row, 'List') : '', cellOf(of, row, layouts[name].name)].map(keyOf).join(' ');
  const rows = old.rows.map((cells) => [...cells]);
  const unmatched = new Map(rows.map((cells, row) => [rowKey(old, row), cells]));
  for (const [row, cells] of fresh.rows.entries()) {
    const into = unmatched.get(rowKey(fresh, row)) ?? rows[rows.push(old.headings.map(() => '')) - 1];
    unmatched.delete(rowKey(fresh, row));
    for (const [at, heading] of fresh.headings.entries()) {
      // A sheet that leaves a place's point blank does not take it off the map.
      if (cells[at] !== '' || !['X', 'Y'].includes(heading)) into[old.headings.indexOf(heading)] = cells[at];
    }
  }
  return { headings: old.headings, rows: rows.filter((cells) => cells.some(Boolean)) };
}
