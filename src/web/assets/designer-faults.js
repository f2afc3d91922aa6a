// Where each of the server's faults belongs: a step, a row, a place on the map.

import { counted, find, findAll, refill } from './designer-page.js';
import { cellOf, keyOf, layouts, tableOf } from './designer-rows.js';
import { make } from './elements.js';

/** @import {Draft, Fault} from './designer-draft.js' */
/** @import {TableName} from './designer-rows.js' */

const mostListed = 100;

/** @param {Fault} fault */
export function stepOf({ file }) {
  return /^(places|factions|lists)\.csv$/.exec(file)?.[1] ?? (/^(map\.(png|jpg)|shapes\.json|picture\.json)$/.test(file) ? 'map' : 'rules');
}

/** The field of the forms that a fault is in, if there is one. @param {Fault} fault */
export function fieldOf({ file, column }) {
  const key = column.replace(/(\[|\.\d).*/, '').replace('presets.club', 'options');
  return findAll('[data-key]').find(({ dataset }) => dataset.key === key && (dataset.file ?? 'pack.json') === file);
}

/** A form's fault goes by its label, and another file's by its key. @param {Fault} fault */
function wordsOf(fault) {
  if (stepOf(fault) === 'lists' && fault.column) return `A unit's ${fault.column.replace(/\[.*/, '').replaceAll('_', ' ')}: ${fault.message}`;
  if (stepOf(fault) !== 'rules') return fault.message;
  const label = fieldOf(fault)?.closest('.field')?.querySelector('label');
  return label ? `${label.textContent}: ${fault.message}` : fault.words;
}

/** A line counts the headings. If rows have moved since the check, the name finds it. @param {Draft} draft @param {Fault} fault @returns {number} -1 for none */
export function rowOf(draft, fault) {
  const name = /** @type {TableName} */ (stepOf(fault));
  if (!layouts[name]) return -1;
  const table = tableOf(draft.files, name);
  const isAbout = (/** @type {number} */ row) => keyOf(cellOf(table, row, layouts[name].name)) === keyOf(fault.about);
  const row = fault.line >= 2 && fault.line - 2 < table.rows.length ? fault.line - 2 : -1;
  const named = fault.about && !isAbout(row) ? table.rows.findIndex((_, at) => isAbout(at)) : -1;
  return named < 0 ? row : named;
}

/** @param {Draft} draft @param {TableName} name */
export function faultsByRow(draft, name) {
  /** @type {Map<number, Fault[]>} */
  const rows = new Map();
  for (const fault of faultsOf(draft).filter((one) => stepOf(one) === name)) {
    const row = rowOf(draft, fault);
    rows.set(row, [...(rows.get(row) ?? []), fault]);
  }
  return rows;
}

/** @param {Element} list @param {Fault[]} faults @param {(fault: Fault) => string} [linkOf] */
export function listFaults(list, faults, linkOf) {
  const links = faults.map((fault) => linkOf?.(fault));
  refill(list, [faults, links], () => [
    ...faults.slice(0, mostListed).map((fault, at) => {
      const words = wordsOf(fault);
      const link = links[at];
      return make('li', { class: `notice ${fault.warning ? 'warn' : 'bad'}` }, link ? make('a', { href: link }, words) : words);
    }),
    ...(faults.length > mostListed ? [make('li', {}, `And ${faults.length - mostListed} more, each in its row.`)] : []),
  ]);
}

/** To the designer, a table or a point that is missing is only the next thing to do. @param {Draft} draft @returns {Fault[]} */
export function faultsOf(draft) {
  const places = tableOf(draft.files, 'places');
  return (draft.check?.faults ?? []).flatMap((fault) => {
    const step = stepOf(fault);
    const axes = ['X', 'Y'];
    if (step === 'places' && fault.about && axes.includes(fault.column) && axes.every((axis) => cellOf(places, rowOf(draft, fault), axis) === ''))
      return fault.column === 'X' ? { ...fault, message: `${fault.about} is not on the map yet. On the Map, tap where it is.` } : [];
    if (draft.files[fault.file] || (step !== 'places' && step !== 'factions')) return fault;
    return { ...fault, message: `There are no ${step} yet. Tap them in on the map, or paste a spreadsheet under ${step === 'places' ? 'Places' : 'Factions'}.` };
  });
}

/** The lists of faults, and their counts on the tabs. @param {Draft} draft */
export function showFaults(draft) {
  const all = faultsOf(draft);
  for (const list of findAll('[data-faults]')) {
    const step = list.dataset.faults ?? '';
    const own = all.filter((fault) => step === 'play' || stepOf(fault) === step || (step === 'map' && stepOf(fault) === 'places'));
    if (step === 'play' || step === 'map') listFaults(list, own, (fault) => `#${step === 'map' ? step : stepOf(fault)}/${rowOf(draft, fault)}`);
    else listFaults(list, own.filter((fault) => rowOf(draft, fault) < 0));

    const stopping = own.filter(({ warning }) => !warning).length;
    const tab = find(`.steps [href="#${step}"]`);
    tab.querySelector('.badge')?.remove();
    if (own.length === 0 || step === 'play') continue;
    const words = stopping ? counted(stopping, 'fault') : counted(own.length, 'warning');
    tab.append(make('span', { class: `badge ${stopping ? 'bad' : 'warn'}`, role: 'img', 'aria-label': words }, String(stopping || own.length)));
  }
}
