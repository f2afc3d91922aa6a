// Brings a spreadsheet into one of the designer's tables, from the clipboard or from a file.

import { proposeAll } from './designer-borders.js';
import { attempt, counted, find, findField, onFile, say } from './designer-page.js';
import { placedOf, placesOf, withNamesParted } from './designer-places.js';
import { layouts, merged, noTable, tableOf, withColumns, withTable } from './designer-rows.js';
import { base, send, upload } from './designer-server.js';

/** @import {Draft, Table} from './designer-draft.js' */
/** @import {TableName} from './designer-rows.js' */

/** With no heading for the names, they are under the first that is the club's own, such as "Shire". @param {TableName} name @param {Table} sheet @returns {Table} */
function withNameColumn(name, { headings, rows }) {
  const { name: wanted, usual, others } = layouts[name];
  if (headings.includes(wanted)) return { headings, rows };
  const own = headings.findIndex((heading) => ![...usual, ...others].includes(heading));
  if (own < 0) throw new Error(`This sheet has no column of names. Give it one, headed ${wanted}.`);
  return { headings: headings.map((heading, at) => (at === own ? wanted : heading)), rows };
}

/** @param {Draft} draft @param {TableName} name @param {Table} sheet @param {boolean} replaces */
async function takeSheet(draft, name, sheet, replaces) {
  const before = replaces ? noTable : tableOf(draft.files, name);
  const table = withColumns(merged(name, before.rows.length > 0 ? before : noTable, withNameColumn(name, sheet)), layouts[name].usual);
  draft.change(withNamesParted(withTable(draft.files, name, table)));
  const added = Math.max(0, table.rows.length - before.rows.length);
  const news = [`Read ${counted(sheet.rows.length, 'row')}${added < sheet.rows.length ? `, of which ${added} new` : ''}.`];
  const [places, placed] = [placesOf(draft.files), placedOf(draft.files)];
  if (name === 'places' && placed.length > 1 && places.every(({ next }) => next.size === 0)) {
    await proposeAll(draft);
    news.push('It had no borders, so they are proposed from the points.');
  }
  if (name === 'places' && placed.length < places.length) news.push('On the Map, tap where each place is.');
  say(news.join(' '));
}

/** A plain list of names needs no heading. @param {Draft} draft @param {TableName} name @param {string} text */
export async function pasteSheet(draft, name, text, replaces = false) {
  const read = (/** @type {string} */ sheet) => send(`${base}/sheet`, { table: name, name: 'What you pasted' }, sheet);
  const isNames = name !== 'lists' && text.trim() !== '' && !/[\t,;]/.test(text);
  const sheet = await read(text).catch((failure) => (failure.refused && isNames ? read(`${layouts[name].name}\n${text}`) : Promise.reject(failure)));
  await takeSheet(draft, name, sheet, replaces);
}

/** @param {Draft} draft @param {TableName} name @param {HTMLElement} part */
export function offerImport(draft, name, part) {
  const panel = /** @type {HTMLDetailsElement} */ (find('.importing', part));
  const [box, replaces] = [findField('textarea', panel), findField('[data-does="replace"]', panel)];
  const isEmpty = () => tableOf(draft.files, name).rows.length === 0;
  panel.open = name !== 'lists' && isEmpty();
  // Once the map has filled the table, the rows are what is wanted.
  draft.addEventListener('change', () => part.hidden && !isEmpty() && box.value === '' && (panel.open = false));
  find('[data-does="paste"]', panel).addEventListener('click', () =>
    attempt(async () => {
      await pasteSheet(draft, name, box.value, replaces.checked);
      box.value = '';
      panel.open = false;
    }),
  );
  onFile(findField('[type="file"]', panel), async (file) => {
    await takeSheet(draft, name, await upload(`${base}/sheet`, file, 32, { table: name }), replaces.checked);
    panel.open = false;
  });
}
