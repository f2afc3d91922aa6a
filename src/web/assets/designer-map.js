// What a tap on the designer's map does, by the tool in hand.

import { crossingsFor, proposeAll, proposeRound } from './designer-borders.js';
import { Canvas } from './designer-canvas.js';
import { faultsByRow, listFaults } from './designer-faults.js';
import { attempt, counted, find, findAll, findField, finishTyping, refill, say, show } from './designer-page.js';
import { factionsOf, pictureOf, placesOf, withBorders, withEdit, withHomeToggled, withNewRow, withRemoved } from './designer-places.js';
import { cellOf, tableOf, withCells, withTable } from './designer-rows.js';
import { make } from './elements.js';

/** @import {Draft, Files} from './designer-draft.js' */
/** @import {Place, Point} from './designer-places.js' */

/** @param {Files} files @param {number} row @param {Point} point */
const withPoint = (files, row, { x, y }) => withTable(files, 'places', withCells(tableOf(files, 'places'), row, { X: String(x), Y: String(y) }));

/** @param {string} selector @param {{row: number, name: string}[]} rows */
function offer(selector, rows) {
  const select = findField(selector);
  const was = select.value;
  refill(select, rows.map(({ row, name }) => [row, name]), () => rows.map(({ row, name }) => make('option', { value: String(row) }, name)));
  if (rows.some(({ row }) => String(row) === was)) select.value = was;
}

export class MapEditor {
  /** A row of the places, or -1. */
  chosen = -1;
  count = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.canvas = new Canvas(find('#canvas'), {
      tap: (point) => attempt(() => this.tap(point)),
      // A finger drags only the chosen place, so that a crowded map can still be panned.
      mayDrag: (place, byMouse) => this.tool === 'places' && (byMouse || place.row === this.chosen),
      drag: (place, to, dropped) => this.move(place, to, dropped),
    });
    find('.tools').addEventListener('change', () => this.choose(-1));
    for (const select of ['#next-place', '#home-of']) find(select).addEventListener('change', () => this.render());
    find('#propose').addEventListener('click', () => attempt(() => proposeAll(draft)));
    find('#join-up').addEventListener('click', () => this.joinUp());
    find('#new-faction').addEventListener('change', () => attempt(() => this.addFaction()));
    find('#chosen').addEventListener('change', ({ target }) => attempt(() => this.edit(/** @type {HTMLInputElement} */ (target))));
    find('.hand').addEventListener('keydown', ({ key, target }) => key === 'Enter' && target instanceof HTMLInputElement && target.blur());
  }

  get tool() {
    return findField('[name="tool"]:checked').value;
  }

  /** @param {number} row */
  choose(row) {
    finishTyping();
    this.chosen = row;
    this.count = placesOf(this.draft.files).length;
    this.render();
  }

  /** For a link from a fault. @param {number} row */
  visit(row) {
    findField('[name="tool"][value="places"]').checked = true;
    this.choose(row);
    const at = placesOf(this.draft.files)[row]?.at;
    if (at) this.canvas.showPoint(at);
    find('.tools').scrollIntoView({ block: 'nearest' });
  }

  /** @param {Point} point */
  async tap(point) {
    finishTyping();
    const { canvas, draft, tool } = this;
    if (tool === 'borders') return this.tapBorder(point);
    const pin = canvas.pinAt(point);
    const place = pin ?? canvas.shapeAt(point);
    if (tool === 'places') return place?.at && (pin || !this.waiting) ? this.choose(place.row) : this.put(point, place);
    if (!place) return;
    if (tool === 'ground') return draft.change(withEdit(draft.files, 'places', place.row, 'Kind', findField('#ground').value));
    if (tool === 'remove') {
      draft.change(withRemoved(draft.files, 'places', place.row));
      return say(`${place.name} is removed. Undo brings it back.`);
    }
    const faction = findField('#home-of').value;
    if (faction) draft.change(withHomeToggled(draft.files, Number(faction), place));
  }

  /** The place in the table that the next tap puts on the map. */
  get waiting() {
    const row = findField('#next-place').value;
    return row === '' ? undefined : placesOf(this.draft.files)[Number(row)];
  }

  /** @param {Point} point @param {Place | undefined} shaped a place whose shape is there */
  async put(point, shaped) {
    const { draft } = this;
    const places = placesOf(draft.files);
    const known = shaped && !shaped.at ? shaped : this.waiting;
    const row = known?.row ?? places.length;
    let number = row + 1;
    while (places.some(({ key }) => key === `place-${number}`)) number++;
    const at = this.canvas.settled(draft.files, point);
    draft.change(withPoint(known ? draft.files : withNewRow(draft.files, 'places', { Place: `Place ${number}` }), row, at));
    this.choose(row);
    if (!known) {
      findField('#place-name').focus();
      findField('#place-name').select();
    }
    // Borders that came with the table are the club's own.
    if (findField('#proposing').checked && !known?.next.size) await proposeRound(draft, at);
  }

  /** @param {Point} point */
  tapBorder(point) {
    const { canvas, draft, chosen } = this;
    const line = chosen < 0 && !canvas.pinAt(point, 14) && canvas.borderAt(point);
    if (line) return this.toggleBorder(line[0], line[1]);
    const place = canvas.pinAt(point) ?? canvas.shapeAt(point);
    if (place && chosen >= 0 && place.row !== chosen) this.toggleBorder(placesOf(draft.files)[chosen], place);
    this.choose(place && chosen < 0 ? place.row : -1);
  }

  /** @param {Place} one @param {Place} other */
  toggleBorder(one, other) {
    const joined = !one.next.has(other.row);
    this.draft.change(withBorders(this.draft.files, [[one.row, other.row]], joined));
    say(`${one.name} ${joined ? 'now borders' : 'no longer borders'} ${other.name}.`);
  }

  joinUp() {
    const { files } = this.draft;
    const crossings = crossingsFor(files);
    const named = crossings.slice(0, 5).map((rows) => rows.map((row) => placesOf(files)[row].name).join(' to '));
    this.draft.change(withBorders(files, crossings, true));
    say(`Added ${counted(crossings.length, 'border')}: ${named.join(', ')}${crossings.length > named.length ? ' and more' : ''}.`);
  }

  /** @param {Place} place @param {Point} to @param {boolean} dropped */
  move(place, to, dropped) {
    if (place.row !== this.chosen) this.choose(place.row);
    const files = withPoint(this.draft.files, place.row, this.canvas.settled(this.draft.files, to));
    if (dropped) this.draft.change(files);
    else this.render(files);
  }

  /** @param {HTMLInputElement} field */
  edit(field) {
    const heading = field.dataset.heading ?? '';
    if (this.chosen < 0) return;
    try {
      this.draft.change(withEdit(this.draft.files, 'places', this.chosen, heading, field.value));
    } finally {
      field.value = cellOf(tableOf(this.draft.files, 'places'), this.chosen, heading);
    }
  }

  addFaction() {
    const field = findField('#new-faction');
    const row = factionsOf(this.draft.files).length;
    if (!field.value.trim()) return;
    this.draft.change(withEdit(withNewRow(this.draft.files, 'factions'), 'factions', row, 'Faction', field.value));
    field.value = '';
    findField('#home-of').value = String(row);
    this.render();
  }

  /** @param {Place | undefined} chosen */
  hint(chosen) {
    const faction = factionsOf(this.draft.files)[Number(findField('#home-of').value || -1)];
    const placing = chosen ? `Drag ${chosen.name} to move it, or tap where the next place is.` : 'Tap the map to put a place there, or tap a place to change it.';
    return {
      places: this.waiting ? `Tap where ${this.waiting.name} is.` : placing,
      borders: chosen ? `Tap another place to join it to ${chosen.name}, or to part them.` : 'Tap two places to join or part them, or a line to remove it.',
      homes: faction ? `Tap the homes of ${faction.name}, the capital first. Tap one again to take it away.` : 'Name a faction, and then tap its homes.',
      ground: 'Tap each place that is of this kind.',
      remove: 'Tap a place to remove it.',
    }[this.tool];
  }

  render(files = this.draft.files) {
    const places = placesOf(files);
    // Rows have moved, so the choice would be of another place.
    if (places.length !== this.count) Object.assign(this, { chosen: -1, count: places.length });
    const faults = faultsByRow(this.draft, 'places');
    const marks = new Map([...faults].map(([row, own]) => [row, own.every(({ warning }) => warning) ? 'doubtful' : 'faulty']));
    this.canvas.svg.dataset.tool = this.tool;
    this.canvas.paint(files, this.chosen, marks);

    const factions = factionsOf(files).filter(({ name }) => name);
    const unplaced = places.filter(({ at, key }) => key && !at);
    offer('#next-place', unplaced);
    offer('#home-of', factions);
    find('#waiting').hidden = unplaced.length === 0;
    find('#blank').hidden = places.length > 0 || pictureOf(files) !== null;
    for (const tray of findAll('.tray[data-tool]')) tray.hidden = tray.dataset.tool !== this.tool;
    const hint = this.hint(places[this.chosen]) ?? '';
    refill(find('#hint'), hint, () => [new Text(hint)]);

    find('#chosen').hidden = this.chosen < 0;
    const table = tableOf(files, 'places');
    for (const field of findAll('#chosen input')) show(/** @type {HTMLInputElement} */ (field), cellOf(table, this.chosen, field.dataset.heading ?? ''));
    listFaults(find('#chosen .faults'), faults.get(this.chosen) ?? []);
    const borders = places.reduce((sum, { next }) => sum + next.size, 0) / 2;
    find('#join-up').hidden = faults.size === 0 || crossingsFor(this.draft.files).length === 0;
    find('#census').textContent = `${counted(places.length, 'place')}, ${counted(borders, 'border')} and ${counted(factions.length, 'faction')}.`;
  }
}
