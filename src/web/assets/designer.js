// The designer: opens a draft, and shows the step that the address names, such as #places or #places/4 for a row.

import { Draft, jsonOf } from './designer-draft.js';
import { showFaults } from './designer-faults.js';
import { MapEditor } from './designer-map.js';
import { attempt, find, findAll, findField, finishTyping, takeDroppedFiles } from './designer-page.js';
import { withNamesParted } from './designer-places.js';
import { PlayStep } from './designer-play.js';
import { RulesEditor } from './designer-rules.js';
import { Saver } from './designer-saving.js';
import { ask, base } from './designer-server.js';
import { offerSources } from './designer-sources.js';
import { TableEditor } from './designer-table.js';

/** @typedef {Record<string, {render: () => void, visit?: (row: number) => void}>} Steps */

/** @param {Draft} draft */
function offerUndo(draft) {
  for (const way of /** @type {const} */ (['undo', 'redo'])) {
    find(`#${way}`).addEventListener('click', () => {
      finishTyping();
      draft[way]();
    });
  }
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.matches('textarea, input:not([type])');
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    draft[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  });
}

/** @param {Draft} draft @returns {Steps} */
function mapSteps(draft) {
  const parted = withNamesParted(draft.files);
  if (parted !== draft.files) draft.become(parted);
  const map = new MapEditor(draft);
  offerSources(draft, map.canvas);
  takeDroppedFiles(({ name, type }) => {
    if (type.startsWith('image/')) return find('#picture');
    return find(location.hash === '#map' && /json$/i.test(name) ? '#shapes' : '[data-step]:not([hidden]) .importing [type="file"]');
  });
  return { map, places: new TableEditor(draft, 'places'), factions: new TableEditor(draft, 'factions'), lists: new TableEditor(draft, 'lists') };
}

/** @param {Draft} draft @param {Steps} steps */
function showSteps(draft, steps) {
  let step = '';
  const render = () => {
    const name = jsonOf(draft.files, 'pack.json')?.name;
    if (typeof name === 'string') document.title = `${(find('h1').textContent = name)} · Designer`;
    findField('#undo').disabled = draft.past.length === 0;
    findField('#redo').disabled = draft.future.length === 0;
    showFaults(draft);
    steps[step].render();
  };
  const turn = () => {
    const [asked, row = '-1'] = location.hash.slice(1).split('/');
    step = Object.hasOwn(steps, asked) ? asked : step || Object.keys(steps)[0];
    for (const part of findAll('[data-step]')) part.hidden = part.dataset.step !== step;
    for (const tab of findAll('.steps a')) {
      const own = tab.getAttribute('href')?.slice(1) ?? '';
      tab.hidden = !steps[own];
      if (own === step) tab.setAttribute('aria-current', 'step');
      else tab.removeAttribute('aria-current');
    }
    history.replaceState(null, '', `#${step}`);
    render();
    if (Number(row) >= 0) steps[step].visit?.(Number(row));
  };
  for (const event of ['change', 'checked']) draft.addEventListener(event, render);
  addEventListener('hashchange', turn);
  find('.steps').hidden = false;
  turn();
}

attempt(async () => {
  const stored = await ask(`${base}/files`);
  const draft = new Draft(stored.files);
  const saver = new Saver(draft, stored);
  // Another rule set's pack, or JSON too faulty to turn into tables, is edited as files.
  const hasTables = stored.map_campaign && !draft.files['map.json'] && !draft.files['factions.json'];
  offerUndo(draft);
  showSteps(draft, { ...(hasTables && mapSteps(draft)), rules: new RulesEditor(draft, stored.map_campaign), play: new PlayStep(draft, saver) });
});
