// What is entered in a form stays in this browser until the form has been taken: through a reload, a link, a
// refusal, a lost connection and a live update. Its key starts with the form's address, so signing out removes it.

import { make, makeButton } from './elements.js';

/** @import {Field} from './elements.js' */
/** @typedef {{entries: Record<string, string | boolean>, query: string, at: number}} Kept */

const daysKept = 30;
/** For a browser that stores nothing, as some do in private. @type {Map<string, Kept>} */
const remembered = new Map();

/**
 * @template T
 * @param {() => T} work
 */
function ifAllowed(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/**
 * The roster picker keeps nothing, and nor does a form that takes a secret.
 * @param {ParentNode} part
 * @returns {HTMLFormElement[]}
 */
export function formsIn(part) {
  return [...part.querySelectorAll('form')].filter((form) => form.matches('[method="post"]:not(.picker, [data-secret])'));
}

/**
 * A box that has to be ticked is consent, which is to be given each time.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  const fields = form.querySelectorAll(':is(input, select, textarea)[name]:not([type="hidden"], [type="checkbox"][required])');
  return /** @type {Field[]} */ ([...fields]);
}

/**
 * A form is known by its `data-draft`, or else by its fields, with the turn and any other hidden value.
 * @param {HTMLFormElement} form
 */
export function keyOf(form) {
  const hidden = form.querySelectorAll('[type="hidden"]:not([name="csrf"], [name="shown"], [name="offset"])');
  const marks = [...[...hidden].map((input) => input.getAttribute('value')), ...fieldsOf(form).map(({ name }) => name)];
  return `${form.getAttribute('action')}#${form.dataset.draft ?? [...new Set(marks)].join(' ')}`;
}

/** @param {Field} field */
const slotOf = (field) => (field.type === 'checkbox' ? `${field.name}=${field.value}` : field.name);

/**
 * @param {string} key
 * @returns {Kept | null}
 */
function keptUnder(key) {
  const kept = remembered.get(key) ?? ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? 'null'));
  return kept?.entries ? kept : null;
}

/** @param {string} key */
function forget(key) {
  remembered.delete(key);
  ifAllowed(() => localStorage.removeItem(key));
}

/**
 * @param {HTMLFormElement} form
 * @param {Field[]} fields
 */
function keep(form, fields) {
  const key = keyOf(form);
  const kept = { entries: { ...keptUnder(key)?.entries }, query: location.search, at: Date.now() };
  for (const field of fields) {
    const ticked = field instanceof HTMLInputElement && field.checked;
    if (field.type !== 'radio' || ticked) kept.entries[slotOf(field)] = field.type === 'checkbox' ? ticked : field.value;
  }
  remembered.set(key, kept);
  ifAllowed(() => localStorage.setItem(key, JSON.stringify(kept)));
}

/**
 * The fields in which this browser keeps an entry.
 * @param {HTMLFormElement} form
 */
export function fieldsEntered(form) {
  const entries = keptUnder(keyOf(form))?.entries ?? {};
  return fieldsOf(form).filter((field) => Object.hasOwn(entries, slotOf(field)));
}

/**
 * True if that changed the field.
 * @param {Field} field
 * @param {string | boolean} entry
 */
function put(field, entry) {
  if (field instanceof HTMLInputElement && (field.type === 'checkbox' || field.type === 'radio')) {
    const ticked = entry === true || entry === field.value;
    if (field.checked === ticked || (field.type === 'radio' && !ticked)) return false;
    field.checked = ticked;
    return true;
  }
  if (field.value === entry) return false;
  if (field instanceof HTMLSelectElement && ![...field.options].some(({ value }) => value === entry)) return false;
  field.value = String(entry);
  return true;
}

/**
 * Puts back what is kept. True if that changed the form.
 * @param {HTMLFormElement} form
 */
export function restore(form) {
  const kept = keptUnder(keyOf(form));
  if (!kept) return false;
  // A link that fills in a field, as "Reply to" does, outranks what was there before.
  const given = new URLSearchParams(kept.query === location.search ? '' : location.search);
  const entered = fieldsEntered(form).filter(({ name }) => !given.has(name));
  const changed = entered.filter((field) => put(field, kept.entries[slotOf(field)]));
  for (const field of changed) field.closest('details')?.setAttribute('open', '');
  if (given.size > 0) keep(form, fieldsOf(form).filter(({ name }) => given.has(name)));
  return changed.length > 0;
}

/** @param {HTMLFormElement} form */
function sayItIsKept(form) {
  const note = make('p', { class: 'notice kept' }, 'This browser kept what you had entered. ');
  const forgetIt = () => {
    forget(keyOf(form));
    form.reset();
    note.remove();
    form.dispatchEvent(new Event('change'));
  };
  note.append(makeButton('Forget it', forgetIt, { class: 'small' }));
  form.prepend(note);
}

/** A form that is taken is answered by a redirect. One that is refused, or never arrives, is not. */
function forgetWhatWasTaken() {
  const key = sessionStorage.getItem('sending');
  sessionStorage.removeItem('sending');
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  if (key && arrival?.redirectCount > 0 && document.referrer.startsWith(location.origin)) forget(key);
}

function forgetWhatIsOld() {
  for (const key of Object.keys(localStorage)) {
    if ((keptUnder(key)?.at ?? Infinity) < Date.now() - daysKept * 86_400_000) forget(key);
  }
}

ifAllowed(forgetWhatWasTaken);
ifAllowed(forgetWhatIsOld);
for (const form of formsIn(document)) {
  if (form.hasAttribute('data-came-back')) keep(form, fieldsOf(form));
  else if (restore(form)) sayItIsKept(form);
}

document.addEventListener('input', ({ target }) => {
  const field = /** @type {Field} */ (target);
  if (!field.form || !formsIn(document).includes(field.form)) return;
  // With those that the address filled in, as the page may next be opened without it.
  const given = new URLSearchParams(location.search);
  keep(field.form, fieldsOf(field.form).filter((other) => other === field || given.has(other.name)));
});

document.addEventListener('submit', ({ target, defaultPrevented }) => {
  if (!defaultPrevented) ifAllowed(() => sessionStorage.setItem('sending', keyOf(/** @type {HTMLFormElement} */ (target))));
});
