// The designer's small helpers for its page.

import { make, makeButton } from './elements.js';

/** @import {Field} from './elements.js' */

/** @param {string} selector @param {ParentNode} [within] */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} selector @param {ParentNode} [within] */
export const findField = (selector, within = document) => /** @type {HTMLInputElement} */ (within.querySelector(selector));

/** @param {string} selector @param {ParentNode} [within] */
export const findAll = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Leaves what is being typed alone, unless the value behind it has changed. @param {Field} field @param {string} value */
export function show(field, value) {
  if (field === document.activeElement && shown.get(field) === value) return;
  shown.set(field, value);
  if (field.value !== value) field.value = value;
}

/**
 * Fills an element anew only if `facts` have changed, so that a button does not vanish under a finger.
 * @param {Element} element @param {unknown} facts @param {() => Node[]} children
 */
export function refill(element, facts, children) {
  const key = JSON.stringify(facts);
  if (shown.get(element) === key) return;
  shown.set(element, key);
  element.replaceChildren(...children());
}

/** Has the field in hand take what was typed in it, as leaving it would. */
export function finishTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === 'text') field.dispatchEvent(new Event('change', { bubbles: true }));
}

let fading = 0;

/** Good news fades, and bad news stays until it is closed. @param {string} words @param {'good' | 'bad' | 'warn'} [tone] */
export function say(words, tone = 'good') {
  const box = find('#message');
  clearTimeout(fading);
  for (const one of ['good', 'bad', 'warn']) box.classList.toggle(one, one === tone);
  box.replaceChildren(words);
  box.hidden = words === '';
  if (tone === 'good') fading = setTimeout(() => say(''), 5000);
  if (tone === 'bad') box.prepend(makeButton('Close', () => say(''), { class: 'small' }));
}

/** @param {string} words @param {number} part from 0 to 1 */
export function sayProgress(words, part) {
  say(words, 'warn');
  find('#message').append(make('progress', { 'aria-label': words, ...(part < 1 && { value: String(part) }) }));
}

/** Does some work, and says why if it fails. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    say(/** @type {Error} */ (error).message, 'bad');
  }
}

/** @param {HTMLInputElement} input @param {(file: File) => Promise<unknown>} take */
export function onFile(input, take) {
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) await attempt(() => take(file));
    input.value = '';
  });
}

/** A file that is dropped on the page is uploaded, where the browser would leave the page to show it. @param {(file: File) => Element | null} inputFor */
export function takeDroppedFiles(inputFor) {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    const input = inputFor(files[0]);
    if (!(input instanceof HTMLInputElement)) return say('Drop a picture on the Map, and a spreadsheet on its table.', 'bad');
    input.files = files;
    input.dispatchEvent(new Event('change'));
  });
}
