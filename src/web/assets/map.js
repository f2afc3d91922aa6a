// Brings a page's map to life. Without this it is a picture that scrolls.

import { Tray } from './map-tray.js';
import { View, pointOf } from './map-view.js';

/** In a window narrower than this the whole map is too small to read, so it opens on the reader's lands. */
const roomForWhole = 900;

/** @param {HTMLElement} map */
function enliven(map) {
  map.classList.add('live');
  for (const part of map.querySelectorAll('.map-zoom, .map-tray')) part.removeAttribute('hidden');
  const view = new View(/** @type {HTMLElement} */ (map.querySelector('.map-window')));
  const tray = new Tray(map, view);
  view.draw();
  if (view.frame.clientWidth < roomForWhole || tray.choices) view.visit([...view.svg.querySelectorAll('.own')].map(pointOf));

  map.addEventListener('cursus:redrawn', () => tray.rest());
}

for (const map of document.querySelectorAll('.map')) {
  if (map instanceof HTMLElement) enliven(map);
}
document.addEventListener('cursus:map', ({ target }) => enliven(/** @type {HTMLElement} */ (target)));
