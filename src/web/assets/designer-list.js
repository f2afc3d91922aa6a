// Uploads a zip from the list of drafts.

import { find, findField, onFile, takeDroppedFiles } from './designer-page.js';
import { upload, uploads } from './designer-server.js';
import { make } from './elements.js';

takeDroppedFiles(() => find('#zip'));
onFile(findField('#zip'), async (file) => {
  /** @type {{url: string, faults: {words: string}[]}} */
  const { url, faults } = await upload(`${uploads}/zip`, file, 32);
  if (faults.length === 0) return location.assign(url);
  find('#opened ul').replaceChildren(...faults.map(({ words }) => make('li', {}, words)));
  find('#opened a').setAttribute('href', url);
  find('#opened').hidden = false;
});
