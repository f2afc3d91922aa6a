// One of the designer's tables: a field for each cell, and each fault under its row.

import { faultsByRow, listFaults } from './designer-faults.js';
import { offerImport, pasteSheet } from './designer-import.js';
import { attempt, find, findField, refill, show } from './designer-page.js';
import { factionsOf, withEdit, withNamesParted, withNewRow, withRemoved } from './designer-places.js';
import { cellOf, keyOf, layouts, tableOf, withCells, withColumns, withTable } from './designer-rows.js';
import { make } from './elements.js';

/** @import {Draft, Fault, Table} from './designer-draft.js' */
/** @import {TableName} from './designer-rows.js' */

const rowsAtOnce = 100;

/** @param {string} heading */
function classOf(heading) {
  if (['Place', 'Faction', 'Unit'].includes(heading)) return 'name';
  if (['Borders', 'Homes'].includes(heading)) return 'names';
  if (['Worth', 'Stronghold', 'X', 'Y', 'Points', 'Stands', 'Min', 'Max', 'Command'].includes(heading)) return 'figure';
  return heading === 'Colour' ? 'colour' : '';
}

const paint = document.createElement('canvas').getContext('2d');

/** A colour picker takes only "#rrggbb". @param {string} colour */
function inHex(colour) {
  if (paint) paint.fillStyle = colour;
  return /^#.{6}$/.exec(String(paint?.fillStyle))?.[0] ?? '#000000';
}

export class TableEditor {
  most = rowsAtOnce;

  /** @param {Draft} draft @param {TableName} name */
  constructor(draft, name) {
    this.draft = draft;
    this.name = name;
    this.part = find(`[data-step="${name}"]`);
    this.element = /** @type {HTMLTableElement} */ (find('table', this.part));
    this.search = findField('[type="search"]', this.part);
    offerImport(draft, name, this.part);
    find('datalist', this.part).append(...layouts[name].others.map((heading) => make('option', {}, heading)));
    find('.finding', this.part).addEventListener('input', () => this.render());
    this.control('add').addEventListener('click', () => this.addRow());
    this.control('column').addEventListener('change', () => this.addColumn());
    this.control('more').addEventListener('click', () => {
      this.most += rowsAtOnce;
      this.render();
    });
    this.element.addEventListener('change', ({ target }) => attempt(() => this.edit(/** @type {HTMLInputElement} */ (target))));
    this.element.addEventListener('click', ({ target }) => target instanceof HTMLButtonElement && this.remove(target));
    this.element.addEventListener('paste', (event) => this.paste(event));
    this.element.addEventListener('keydown', (event) => this.key(event));
  }

  get table() {
    return tableOf(this.draft.files, this.name);
  }

  /** @param {string} does */
  control(does) {
    return findField(`[data-does="${does}"]`, this.part);
  }

  /** The row is NaN for a heading. @param {Element} element */
  spotOf(element) {
    return { row: Number(element.closest('tbody')?.dataset.row), column: /** @type {HTMLTableCellElement} */ (element.closest('td, th')).cellIndex };
  }

  /** @param {Table} table */
  put(table) {
    this.draft.change(withNamesParted(withTable(this.draft.files, this.name, table)));
  }

  /** Shows a row, and goes to its faulty cell or else its first. @param {number} row */
  visit(row) {
    this.search.value = '';
    this.control('faulty').checked = false;
    this.most = Math.max(this.most, row + 1);
    this.render();
    const body = this.element.tBodies[row];
    /** @type {HTMLElement | null} */ (body?.querySelector('[aria-invalid="true"]') ?? body?.querySelector('.name input'))?.focus();
  }

  addRow() {
    this.draft.change(withNewRow(this.draft.files, this.name));
    this.visit(this.table.rows.length - 1);
  }

  addColumn() {
    const field = this.control('column');
    const typed = field.value.trim();
    const known = [...this.table.headings, ...layouts[this.name].others].find((heading) => keyOf(heading) === keyOf(typed));
    if (typed) this.put(withColumns(this.table.rows.length > 0 ? this.table : withCells(this.table, 0, {}), [known ?? typed]));
    field.value = '';
  }

  /** @param {HTMLInputElement} field */
  edit(field) {
    const { row, column } = this.spotOf(field);
    const { headings, rows } = this.table;
    if (Number.isNaN(row)) {
      if (field.value.trim() !== headings[column]) this.put({ rows, headings: headings.map((heading, at) => (at === column ? field.value.trim() : heading)) });
      return;
    }
    try {
      this.draft.change(withNamesParted(withEdit(this.draft.files, this.name, row, headings[column], field.value)));
    } finally {
      if (field.type === 'text') field.value = cellOf(this.table, row, headings[column]);
    }
  }

  /** A row or a column. @param {HTMLButtonElement} button */
  remove(button) {
    const { row, column } = this.spotOf(button);
    const without = (/** @type {string[]} */ cells) => cells.filter((_, at) => at !== column);
    if (Number.isNaN(row)) this.put({ headings: without(this.table.headings), rows: this.table.rows.map(without) });
    else this.draft.change(withRemoved(this.draft.files, this.name, row));
  }

  /** Cells from a spreadsheet fill the table from here, or go by their headings if they have any. @param {ClipboardEvent} event */
  paste(event) {
    const text = (event.clipboardData?.getData('text/plain') ?? '').replace(/[\r\n]+$/, '');
    const { row, column } = this.spotOf(/** @type {Element} */ (event.target));
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const lines = text.split(/\r?\n/).map((line) => line.split('\t'));
    const known = this.table.headings.map(keyOf);
    const isHeaded = lines.slice(0, 3).some((cells) => cells.filter((cell) => cell && known.includes(keyOf(cell))).length >= Math.min(2, cells.length));
    if (isHeaded || Number.isNaN(row)) return attempt(() => pasteSheet(this.draft, this.name, text));
    const headings = this.table.headings.slice(column);
    const named = lines.map((cells) => Object.fromEntries(cells.slice(0, headings.length).map((cell, at) => [headings[at], cell.trim()])));
    this.put(named.reduce((table, cells, at) => withCells(table, row + at, cells), this.table));
  }

  /** Enter and the arrows go up and down a column. @param {KeyboardEvent} event */
  key(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key) || field.type !== 'text') return;
    event.preventDefault();
    const body = field.closest('tbody')?.[event.key === 'ArrowUp' ? 'previousElementSibling' : 'nextElementSibling'];
    const next = body?.querySelector('tr')?.cells[this.spotOf(field).column].querySelector('input:not([type="color"])');
    if (next instanceof HTMLInputElement) next.focus();
    else field.blur();
  }

  /** @param {string} heading */
  headingCell(heading) {
    const { usual, others } = layouts[this.name];
    if (usual.includes(heading)) return make('th', { class: classOf(heading) }, heading);
    const words = others.includes(heading) ? heading : make('input', { value: heading, 'aria-label': `The heading ${heading}` });
    return make('th', {}, make('span', {}, words, make('button', { 'aria-label': `Remove the column ${heading}` }, '×')));
  }

  /** @param {string[]} headings */
  blankRow(headings) {
    const cells = headings.map((heading) => {
      const field = make('input', { autocomplete: 'off', spellcheck: 'false' });
      return make('td', { class: classOf(heading) }, heading === 'Colour' ? make('span', {}, make('input', { type: 'color' }), field) : field);
    });
    const faults = make('td', { colspan: String(headings.length + 1) }, make('ul', { class: 'plain faults' }));
    return [make('tr', {}, ...cells, make('td', {}, make('button', {}, '×'))), make('tr', {}, faults)];
  }

  /** @param {HTMLTableSectionElement} body @param {number} row @param {Fault[]} faults */
  fillRow(body, row, faults) {
    const { table } = this;
    refill(body, table.headings, () => this.blankRow(table.headings));
    body.dataset.row = String(row);
    const name = cellOf(table, row, layouts[this.name].name) || `row ${row + 1}`;
    for (const [column, heading] of table.headings.entries()) {
      for (const field of body.rows[0].cells[column].querySelectorAll('input')) {
        const picks = field.type === 'color';
        show(field, picks ? inHex(factionsOf(this.draft.files)[row]?.colour ?? '') : table.rows[row][column]);
        field.setAttribute('aria-label', `${picks ? 'Pick the colour' : heading} of ${name}`);
        field.setAttribute('aria-invalid', String(!picks && faults.some((fault) => keyOf(fault.column.replace(/\[.*/, '')) === keyOf(heading) && !fault.warning)));
      }
    }
    find('button', body).setAttribute('aria-label', `Remove ${name}`);
    body.rows[1].hidden = faults.length === 0;
    listFaults(find('.faults', body), faults);
  }

  render() {
    const { table, element } = this;
    const faults = faultsByRow(this.draft, this.name);
    const sought = this.search.value.trim().toLowerCase();
    const isWanted = (/** @type {number} */ row) => table.rows[row].join('\n').toLowerCase().includes(sought) && (!this.control('faulty').checked || faults.has(row));
    const wanted = [...table.rows.keys()].filter(isWanted);
    const rows = wanted.slice(0, this.most);
    refill(find('thead', element), table.headings, () => [make('tr', {}, ...table.headings.map((heading) => this.headingCell(heading)), make('td'))]);
    while (element.tBodies.length > rows.length) element.tBodies[rows.length].remove();
    for (const [at, row] of rows.entries()) this.fillRow(element.tBodies[at] ?? element.createTBody(), row, faults.get(row) ?? []);
    this.control('more').hidden = wanted.length <= this.most;
    find('.finding', this.part).hidden = table.rows.length < 12 && wanted.length === table.rows.length;
  }
}
