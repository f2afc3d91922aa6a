// Lets the coordinator give the deadline by their own clock. Without a script it is by the club's.

import { make } from './elements.js';

const time = document.getElementById('time');
const offset = document.getElementById('offset');
const zone = document.getElementById('zone');

if (time instanceof HTMLInputElement && offset instanceof HTMLInputElement && zone) {
  zone.textContent = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  // The offset on that day, since the clocks may change before it.
  time.form?.addEventListener('submit', () => {
    offset.value = String(new Date(time.value).getTimezoneOffset());
  });
}

// The desk says it by the club's clock already.
const ownClock = document.querySelector('.by-your-clock');
if (ownClock instanceof HTMLElement) {
  ownClock.hidden = ownClock.dataset.zone === Intl.DateTimeFormat().resolvedOptions().timeZone;
}

// A list of the cards, whichever this campaign has.
const contents = /** @type {HTMLElement} */ (document.getElementById('contents'));
for (const [index, heading] of [...document.querySelectorAll('main .card > h2')].entries()) {
  const card = /** @type {HTMLElement} */ (heading.parentElement);
  card.id ||= `card-${index}`;
  contents.append(make('a', { href: `#${card.id}` }, heading.firstChild?.textContent ?? ''));
}
contents.hidden = false;
