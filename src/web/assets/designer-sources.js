// Where the designer's map comes from: a picture, a grid, or another program's shapes.

import { blankSheet, holds } from './designer-canvas.js';
import { withFiles } from './designer-draft.js';
import { cellsOver, withGrid } from './designer-grid.js';
import { counted, find, findField, onFile, say } from './designer-page.js';
import { boundsOf, factionsOf, pictureOf, placesOf, withAllMoved, withOldMapGone, withoutPicture } from './designer-places.js';
import { base, upload } from './designer-server.js';

/** @import {Canvas} from './designer-canvas.js' */
/** @import {Draft, Files} from './designer-draft.js' */
/** @import {Box} from './designer-places.js' */

const mostPlaces = 1000;

/** What is on the map keeps its spot on a new picture. Figures from a spreadsheet that fit it are left alone. @param {Files} files @param {Files} fresh @param {Box} sheet */
function withPicture(files, fresh, sheet) {
  const pictured = withFiles(withoutPicture(files), fresh);
  const { width = 0, height = 0 } = pictureOf(pictured) ?? {};
  const frame = { x: 0, y: 0, width, height };
  const bounds = boundsOf(files);
  if (!bounds) return pictured;
  if (pictureOf(files)) return withAllMoved(pictured, sheet, frame);
  if (files['shapes.json']) return withAllMoved(pictured, bounds, frame);
  return holds(frame, bounds) ? pictured : withAllMoved(pictured, sheet, frame);
}

/** @param {Draft} draft @param {Canvas} canvas */
function offerGrid(draft, canvas) {
  const form = /** @type {HTMLDetailsElement} */ (find('#grid'));
  const figure = (/** @type {string} */ name) => Number(findField(`#grid-${name}`).value);
  const cells = () => {
    const sheet = pictureOf(draft.files) ? canvas.box : blankSheet;
    return cellsOver(sheet, { shape: findField('#grid-shape').value, across: Math.min(Math.max(figure('across'), 2), 60), right: figure('right'), down: figure('down') });
  };
  const preview = () => {
    const shown = form.open ? cells() : [];
    canvas.paintTrial(shown.map(({ ring }) => ring));
    findField('#lay-grid').disabled = shown.length === 0 || shown.length > mostPlaces;
    const replaced = placesOf(draft.files).length > 0 ? ', in place of those that you have' : '';
    find('#grid-size').textContent = `${counted(shown.length, 'place')}${shown.length > mostPlaces ? `, and the limit is ${mostPlaces}` : replaced}.`;
  };
  for (const event of ['toggle', 'input']) form.addEventListener(event, preview);
  draft.addEventListener('change', () => queueMicrotask(preview));
  find('#lay-grid').addEventListener('click', () => {
    draft.change(withOldMapGone(draft.files, withGrid(draft.files, cells())));
    form.open = false;
    say('The grid is laid. Use Remove for cells that are out of play, and Ground for seas and mountains.');
  });
}

/** @param {Draft} draft @param {Canvas} canvas */
export function offerSources(draft, canvas) {
  onFile(findField('#picture'), async (file) => {
    const fresh = await upload(`${base}/picture`, file, 20);
    draft.change(withPicture(draft.files, fresh, canvas.box));
  });
  onFile(findField('#shapes'), async (file) => {
    const { width = 0, height = 0 } = pictureOf(draft.files) ?? {};
    const fresh = await upload(`${base}/map`, file, 24, { divisions: findField('#divisions').value, width, height });
    if (factionsOf(draft.files).length > 0) delete fresh['factions.csv'];
    draft.change(withOldMapGone(draft.files, withFiles(draft.files, fresh)));
    say(`${file.name} gave ${counted(placesOf(draft.files).length, 'place')}.`);
  });
  find('#no-picture').addEventListener('click', () => draft.change(withoutPicture(draft.files)));
  find('#no-shapes').addEventListener('click', () => draft.change(withFiles(draft.files, { 'shapes.json': null })));
  find('#no-places').addEventListener('click', () => {
    draft.change(withOldMapGone(draft.files, withFiles(draft.files, { 'places.csv': null, 'shapes.json': null })));
    say('Every place is removed. Undo brings them back.');
  });
  const showButtons = () => {
    find('#no-picture').hidden = !pictureOf(draft.files);
    find('#no-shapes').hidden = !draft.files['shapes.json'];
  };
  draft.addEventListener('change', showButtons);
  showButtons();
  offerGrid(draft, canvas);
}
