// The designer's forms. Each field names a key of a JSON file, and a blank one leaves that key out.

import { jsonOf, withFiles, withJson } from './designer-draft.js';
import { fieldOf, stepOf } from './designer-faults.js';
import { find, findAll, findField, refill, show } from './designer-page.js';
import { namesIn } from './designer-rows.js';
import { make } from './elements.js';

/** @import {Draft} from './designer-draft.js' */

/** @param {HTMLElement} field */
const fileOf = (field) => field.dataset.file ?? 'pack.json';

/** @param {HTMLElement} field */
const stepsOf = (field) => (field.dataset.key ?? '').split('.');

/** What is not a number where one is wanted stays as typed, for the check to name. @param {HTMLInputElement} field @param {unknown} old */
function valueOf(field, old) {
  if (field.dataset.holds === 'flag') return field.checked || undefined;
  if (field.type === 'checkbox') {
    const others = (Array.isArray(old) ? old : []).filter((one) => one !== field.value);
    return field.checked ? [...others, field.value] : others.length > 0 ? others : undefined;
  }
  const typed = field.value.trim();
  const { holds } = field.dataset;
  if (typed === '') return undefined;
  if (holds === 'year') return Number(/^(?:AD)?\s*(\d+)\s*(?:AD|BC)?$/i.exec(typed)?.[1] ?? NaN) || typed;
  if (holds === 'names' || (holds === 'word' && namesIn(typed).length > 1)) return namesIn(typed);
  return holds === 'number' && /^-?\d+$/.test(typed) ? Number(typed) : typed;
}

/** @param {any} json @param {HTMLInputElement} field */
function enter(json, field) {
  const [first, second] = stepsOf(field);
  if (second && json[first]?.constructor !== Object) json[first] = {};
  const [holder, key] = second ? [json[first], second] : [json, first];
  const value = valueOf(field, holder[key]);
  if (JSON.stringify(value) !== JSON.stringify(holder[key])) {
    // A preset would overrule what was just chosen.
    if (first === 'options') for (const preset of Object.values(json.presets ?? {})) delete preset?.[key];
    holder[key] = value;
  }
  if (field.dataset.holds === 'year' && typeof value === 'number') {
    holder.era = /AD|BC/.exec(field.value.toUpperCase())?.[0] ?? holder.era;
  }
  if (second && JSON.stringify(holder) === '{}') delete json[first];
}

export class RulesEditor {
  /** @param {Draft} draft @param {boolean} hasForms */
  constructor(draft, hasForms) {
    this.draft = draft;
    this.hasForms = hasForms;
    for (const card of findAll('[data-forms]')) card.hidden = !hasForms;
    const part = find('[data-step="rules"]');
    part.addEventListener('change', ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      if (field.dataset.key && this.hasChanged(field)) draft.change(withJson(draft.files, fileOf(field), (json) => enter(json, field)));
    });
    part.addEventListener('input', ({ target }) => {
      if (!(target instanceof HTMLTextAreaElement)) return;
      const isGone = target.value === '' && target.id === 'own-text';
      draft.change(withFiles(draft.files, { [fileOf(target)]: isGone ? null : { text: target.value } }), fileOf(target));
    });
    find('#files').addEventListener('click', ({ target }) => {
      if (target instanceof HTMLButtonElement) draft.change(withFiles(draft.files, { [fileOf(target)]: null }));
    });
  }

  /** As a campaign would have it, which for an option may be from the club's preset. @param {HTMLElement} field */
  stored(field) {
    const json = jsonOf(this.draft.files, fileOf(field));
    const [first, second] = stepsOf(field);
    return (first === 'options' ? json?.presets?.club?.[second] : undefined) ?? (second ? json?.[first]?.[second] : json?.[first]);
  }

  /** @param {HTMLElement} field */
  wordsFor(field) {
    return [this.stored(field) ?? []].flat().join(', ');
  }

  /** @param {HTMLInputElement} field */
  hasChanged(field) {
    return field.type === 'checkbox' || field.value !== this.wordsFor(field);
  }

  /** @param {HTMLInputElement} field */
  showField(field) {
    const [first, second] = stepsOf(field);
    field.disabled = jsonOf(this.draft.files, fileOf(field)) === null;
    if (field.type === 'checkbox') return (field.checked = [this.stored(field)].flat().includes(field.dataset.holds === 'flag' || field.value));
    show(field, this.wordsFor(field));
    const usual = first === 'options' && this.stored(field) === undefined ? (this.draft.check?.options[second] ?? field.dataset.usual) : undefined;
    if (field instanceof HTMLSelectElement) {
      const meant = [...field.options].find(({ value }) => value === usual);
      if (field.selectedIndex < 0) field.selectedIndex = 0;
      if (first === 'options') field.options[0].text = meant ? `${meant.text} (as usual)` : 'As usual';
    } else if (usual) {
      field.placeholder = usual;
    }
    const faults = this.draft.check?.faults.filter((fault) => stepOf(fault) === 'rules' && fieldOf(fault) === field) ?? [];
    field.setAttribute('aria-invalid', String(faults.length > 0));
    field.parentElement?.querySelector('.fault')?.remove();
    if (faults.length > 0) field.after(make('span', { class: 'fault' }, faults.map(({ message }) => message).join(' ')));
  }

  render() {
    const { files } = this.draft;
    for (const field of findAll('[data-key]')) this.showField(/** @type {HTMLInputElement} */ (field));
    const drawn = this.hasForms ? ['shapes.json', 'picture.json', fileOf(findField('#own-text'))] : [];
    const names = Object.keys(files).filter((name) => files[name].text !== undefined && !drawn.includes(name)).sort();
    refill(find('#files'), names, () =>
      names.map((name) =>
        make(
          'details',
          {},
          make('summary', {}, name),
          make('textarea', { rows: '14', wrap: 'off', spellcheck: 'false', 'data-file': name, 'aria-label': name }),
          make('p', { class: 'actions' }, make('button', { class: 'small', 'data-file': name }, `Remove ${name}`)),
        ),
      ),
    );
    for (const box of findAll('textarea[data-file]')) show(/** @type {HTMLTextAreaElement} */ (box), files[fileOf(box)]?.text ?? '');
  }
}
