// The roster picker: buttons that add and drop a unit, and the server's count after each change.

import { entriesOf, makeButton, pageIn } from './elements.js';

/** @param {HTMLInputElement} input @param {number} step */
function stepButton(input, step) {
  const count = () => {
    input.stepUp(step);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return makeButton(step > 0 ? '+' : '−', count, { 'aria-label': `${step > 0 ? 'Add' : 'Drop'} ${input.dataset.type}` });
}

/** @param {HTMLFormElement} form */
async function countedPage(form) {
  const response = await fetch(form.action, { method: 'POST', body: new URLSearchParams(entriesOf(form)) });
  if (!response.ok) throw new Error(response.statusText);
  return pageIn(await response.text());
}

/** @param {HTMLFormElement} form @param {Document} page */
function takeCounts(form, page) {
  const fresh = page.querySelectorAll('[data-live]');
  const shown = form.querySelectorAll('[data-live]');
  if (fresh.length !== shown.length) throw new Error('The list has changed');
  shown.forEach((part, index) => {
    part.replaceChildren(...fresh[index].childNodes);
    part.toggleAttribute('data-no-more', fresh[index].hasAttribute('data-no-more'));
  });
}

/** @param {HTMLFormElement} form */
function countAsPicked(form) {
  const byHand = form.querySelector('[data-counts]');
  byHand?.toggleAttribute('hidden', true);
  let asking = false;
  let stale = false;
  // One request at a time, so that the last answer is for what is on screen.
  form.addEventListener('input', async () => {
    stale = true;
    if (asking) return;
    asking = true;
    try {
      while (stale) {
        stale = false;
        takeCounts(form, await countedPage(form));
      }
      byHand?.toggleAttribute('hidden', true);
    } catch {
      byHand?.toggleAttribute('hidden', false);
      form.querySelector('.verdict')?.replaceChildren('The count is out of date. Press Count to try again.');
    }
    asking = false;
  });
}

const picker = document.querySelector('form.picker');
if (picker instanceof HTMLFormElement) {
  for (const input of picker.querySelectorAll('input')) {
    if (!input.dataset.type) continue;
    input.before(stepButton(input, -1));
    input.after(stepButton(input, 1));
  }
  countAsPicked(picker);
}
