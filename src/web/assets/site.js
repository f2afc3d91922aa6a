// What every page gains from a script: times in the reader's zone, forms that keep their entries, and buttons that copy a link or print.

import { makeButton } from './elements.js';
import './entries.js';

const localTime = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});

/** @param {ParentNode} part */
export function showLocalTimes(part) {
  for (const time of part.querySelectorAll('time')) {
    const moment = new Date(time.dateTime);
    if (time.title || !time.dateTime.endsWith('Z') || Number.isNaN(moment.getTime())) continue;
    time.title = time.textContent ?? '';
    time.textContent = localTime.format(moment);
  }
}

showLocalTimes(document);

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
function addCopyButton(input) {
  const button = makeButton('Copy', async () => {
    input.select();
    // A site on plain HTTP has no navigator.clipboard.
    const copied = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand('copy') ? 'Copied' : 'Selected';
  });
  input.after(button);
}

for (const input of document.querySelectorAll('.copy :is(input, textarea)')) {
  if (input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement) addCopyButton(input);
}

// A draft is as secret as an order, so it leaves with its seat. Its key is the address of its page.
for (const button of document.querySelectorAll('[data-signs-out]')) {
  button.addEventListener('click', () => {
    const pages = button.getAttribute('data-signs-out') ?? '';
    for (const key of Object.keys(localStorage)) if (key.startsWith(pages)) localStorage.removeItem(key);
  });
}

export function addPrintButton() {
  document.querySelector('[data-print]')?.append(makeButton('Print the sheet', () => window.print()));
}

addPrintButton();

const tab = document.querySelector('.tabs [aria-current]');
if (tab instanceof HTMLElement) tab.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 2 });
