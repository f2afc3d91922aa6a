// Steps through the turns without leaving the page, so that the map stays where it was moved to.

import { pageIn } from './elements.js';

/** @param {HTMLElement} turns */
function enliven(turns) {
  const slider = /** @type {HTMLInputElement} */ (turns.querySelector('input'));
  const stops = [...turns.querySelectorAll('ol a')].filter((link) => link instanceof HTMLAnchorElement);
  /** @type {Map<string, string>} */
  const pages = new Map();
  let shown = slider.valueAsNumber;
  let busy = false;

  /** @param {string} address */
  async function pageAt(address) {
    if (!pages.has(address)) {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`status ${response.status}`);
      pages.set(address, await response.text());
    }
    return pageIn(pages.get(address) ?? '');
  }

  /** @param {Document} page */
  function swapIn(page) {
    const focused = document.activeElement?.closest('#map-earlier, #map-later');
    for (const part of ['#map-heading', '#map-earlier', '#map-later', '#map-words', '.map-sheet']) {
      document.querySelector(part)?.replaceChildren(...(page.querySelector(part)?.childNodes ?? []));
    }
    document.querySelector('.map-sheet')?.setAttribute('aria-label', page.querySelector('.map-sheet')?.ariaLabel ?? '');
    document.querySelector('.map')?.dispatchEvent(new Event('cursus:redrawn'));
    if (focused) (focused.querySelector('a') ?? slider).focus();
  }

  // One request at a time, always for where the slider is now.
  async function follow() {
    slider.ariaValueText = stops[slider.valueAsNumber].textContent;
    if (busy) return;
    busy = true;
    while (shown !== slider.valueAsNumber) {
      shown = slider.valueAsNumber;
      const address = stops[shown].href;
      try {
        swapIn(await pageAt(address));
        history.replaceState(null, '', address);
      } catch {
        // The page itself says best what went wrong.
        location.assign(address);
        break;
      }
    }
    busy = false;
  }

  slider.hidden = false;
  turns.querySelector('details')?.setAttribute('hidden', '');
  slider.addEventListener('input', follow);
  turns.addEventListener('click', (event) => {
    const link = /** @type {Element} */ (event.target).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    slider.valueAsNumber += link.rel === 'prev' ? -1 : 1;
    follow();
  });
  follow();
}

for (const turns of document.querySelectorAll('.turns')) {
  if (turns instanceof HTMLElement) enliven(turns);
}
