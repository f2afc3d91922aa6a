// A grid of hexes or squares over a sheet, as places with names such as A1.

import { withFiles } from './designer-draft.js';

/** @import {Files} from './designer-draft.js' */
/** @import {Box} from './designer-places.js' */
/** @typedef {{name: string, column: number, row: number, x: number, y: number, ring: number[][]}} Cell */

/** A to Z, and then AA. @param {number} column @returns {string} */
const lettersOf = (column) => (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** @param {number} figure */
const rounded = (figure) => Math.round(figure * 10) / 10;

/**
 * The cells whose middles are on the sheet.
 * @param {Box} sheet @param {{shape: string, across: number, right: number, down: number}} grid the shifts are in cells
 */
export function cellsOver(sheet, { shape, across, right, down }) {
  const [flat, pointed] = [shape === 'flat', shape === 'pointed'];
  const wide = sheet.width / (across + (flat ? 1 / 3 : pointed ? 1 / 2 : 0));
  const tall = wide * (flat ? 2 / Math.sqrt(3) : pointed ? Math.sqrt(3) / 2 : 1);
  const [corners, radius, turned] = flat ? [6, wide / 1.5, 0] : pointed ? [6, tall / 1.5, 0.5] : [4, wide / Math.SQRT2, 0.5];
  /** @type {Cell[]} */
  const cells = [];
  for (let row = 0; (row - 1) * tall < sheet.height && cells.length < 5000; row++) {
    for (let column = 0; column <= across + 1; column++) {
      const x = (column + right + (pointed ? (row % 2) / 2 : 0)) * wide + (flat ? radius : wide / 2);
      const y = (row + down + (flat ? (column % 2) / 2 : 0)) * tall + (pointed ? radius : tall / 2);
      if (Math.min(x, sheet.width - x) < wide / 5 || Math.min(y, sheet.height - y) < tall / 5) continue;
      const angles = Array.from({ length: corners }, (_, corner) => ((corner + turned) * 2 * Math.PI) / corners);
      const ring = angles.map((angle) => [sheet.x + x + radius * Math.cos(angle), sheet.y + y + radius * Math.sin(angle)].map(rounded));
      cells.push({ name: '', column, row, x: rounded(sheet.x + x), y: rounded(sheet.y + y), ring });
    }
  }
  const [left, top] = [Math.min(...cells.map(({ column }) => column)), Math.min(...cells.map(({ row }) => row))];
  return cells.map((cell) => ({ ...cell, name: lettersOf(cell.column - left) + (cell.row - top + 1) }));
}

/** In place of the places that there were. Cells that share a side have a border. @param {Files} files @param {Cell[]} cells */
export function withGrid(files, cells) {
  const [one, other] = cells[0].ring;
  const reach = 1.1 * Math.hypot(one[0] - other[0], one[1] - other[1]) * (cells[0].ring.length === 6 ? Math.sqrt(3) : 1);
  const rows = cells.map((cell) => {
    const next = cells.filter((near) => near !== cell && Math.hypot(near.x - cell.x, near.y - cell.y) < reach);
    return [cell.name, '', next.map(({ name }) => name).join(', '), String(cell.x), String(cell.y)];
  });
  return withFiles(files, {
    'places.csv': { headings: ['Place', 'Worth', 'Borders', 'X', 'Y'], rows },
    'shapes.json': { text: JSON.stringify({ places: Object.fromEntries(cells.map(({ name, ring }) => [name, [ring]])) }) },
  });
}
