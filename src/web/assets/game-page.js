// Keeps a live page up to date. A section that has not changed is left alone, with whatever is being typed in it.

import { make, pageIn } from './elements.js';
import { fieldsEntered, fieldsOf, formsIn, keyOf, restore } from './entries.js';
import { addPrintButton } from './site.js';

const pause = 2000;

/**
 * Gives `shown` the children of `fresh`, but keeps in place those of its own that have the same mark.
 * @param {Element} shown
 * @param {Element} fresh
 */
function merge(shown, fresh) {
  const spare = new Set(shown.children);
  const children = [...fresh.children].map((child) => {
    const mark = child.getAttribute('data-mark');
    const same = [...spare].find((old) => mark && old.getAttribute('data-mark') === mark);
    if (!same) child.classList.add('fresh');
    else if (same.matches('.game-page-body, .sections')) merge(same, child);
    if (same) spare.delete(same);
    return same ?? child;
  });
  for (const old of spare) old.remove();
  for (const [place, child] of children.entries()) {
    if (shown.children[place] !== child) shown.insertBefore(child, shown.children[place] ?? null);
  }
}

/**
 * Lists the entries of a form that has left the page.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} gamePage
 */
function listEntries(form, gamePage) {
  const list = make('dl', { class: 'entered' });
  for (const field of fieldsEntered(form)) {
    let value = field instanceof HTMLSelectElement && field.value ? field.selectedOptions[0].text : field.value;
    if (field.matches('[type="checkbox"]:not(:checked)')) value = '';
    const names = [field.closest('fieldset')?.querySelector('legend'), field.closest('label')?.querySelector('span')];
    const label = names.flatMap((name) => name?.textContent ?? []).join(': ');
    if (value) list.append(make('dt', {}, label), make('dd', { class: 'typed' }, value));
  }
  if (list.childElementCount === 0) return;
  const words = [make('h2', {}, 'What you had entered'), make('p', {}, 'The game moved on before this was sent.')];
  gamePage.before(make('section', { class: 'card no-print', role: 'alert' }, ...words, list));
}

/**
 * @param {HTMLFormElement} old
 * @param {HTMLFormElement} form
 * @param {Element | null} focused
 */
function carryOver(old, form, focused) {
  // The entries answer what they were begun for. If that has changed, the server says so before it takes them.
  const shown = old.querySelector('[name="shown"]');
  if (shown && fieldsEntered(old).length > 0) form.querySelector('[name="shown"]')?.replaceWith(shown);
  const was = fieldsOf(old).find((field) => field === focused);
  const field = fieldsOf(form).find(({ name }) => name === was?.name);
  if (!was || !field) return;
  field.closest('details')?.setAttribute('open', '');
  field.focus({ preventScroll: true });
  if ('selectionStart' in was && 'selectionStart' in field && was.selectionStart !== null) {
    field.setSelectionRange(was.selectionStart, was.selectionEnd);
  }
}

/**
 * @param {HTMLElement} shown
 * @param {string} page
 */
function update(shown, page) {
  const fresh = pageIn(page);
  const gamePage = fresh.getElementById('game-page');
  if (!gamePage) return;
  const opened = [...shown.querySelectorAll('details[open] > summary')].map((summary) => summary.textContent);
  for (const summary of gamePage.querySelectorAll('details > summary')) {
    if (opened.includes(summary.textContent)) summary.parentElement?.setAttribute('open', '');
  }
  const focused = document.activeElement;
  const before = formsIn(shown);
  shown.className = gamePage.className;
  shown.dataset.live = gamePage.dataset.live ?? '';
  merge(shown, gamePage);
  const added = formsIn(shown).filter((form) => !before.includes(form));
  added.forEach(restore);
  for (const old of before.filter((form) => !form.isConnected)) {
    const form = added.find((one) => keyOf(one) === keyOf(old));
    if (form) carryOver(old, form, focused);
    else listEntries(old, shown);
  }
  addPrintButton();
  document.title = fresh.title;
  const masthead = fresh.querySelector('.masthead-campaign');
  if (masthead) document.querySelector('.masthead-campaign')?.replaceWith(masthead);
}

async function follow() {
  const shown = document.getElementById('game-page');
  const address = shown?.dataset.live;
  if (!shown || !address) return;
  if (!document.hidden) {
    const response = await fetch(address).catch(() => null);
    const page = response?.status === 200 ? await response.text().catch(() => '') : '';
    document.getElementById('offline')?.toggleAttribute('hidden', response?.ok === true);
    if (page) update(shown, page);
  }
  setTimeout(follow, pause);
}

setTimeout(follow, pause);
