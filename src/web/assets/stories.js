// Sends a story's photographs, and then its form. A large one is made small here, which spares a phone's connection.

import { entriesOf, make } from './elements.js';

/** The server takes no larger request. */
const mostBytes = 500_000;

/**
 * @param {File} file
 * @param {DOMStringMap} limits
 * @returns {Promise<Blob>}
 */
async function smallEnough(file, limits) {
  if (file.size <= mostBytes) return file;
  const refusal = (/** @type {string} */ why) => new RangeError(`"${file.name}" ${why}`);
  if (file.size > Number(limits.megabytes) * 2 ** 20) throw refusal(`is too large: over ${limits.megabytes} MB. Save it smaller, or as a JPEG.`);
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) throw refusal('is not a picture that this browser can read. Save it as a JPEG.');
  const { width, height } = picture;
  if (width * height > Number(limits.megapixels) * 1e6) {
    throw refusal(`is too large: ${width} by ${height} pixels, and the limit is ${limits.megapixels} million in all. Save it smaller.`);
  }
  const canvas = document.createElement('canvas');
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  let scale = Math.min(1, Number(limits.longestSide) / Math.max(width, height));
  for (let quality = 0.88; ; quality = Math.max(0.7, quality - 0.09)) {
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const small = await new Promise((done) => canvas.toBlob(done, 'image/jpeg', quality));
    if (small.size <= mostBytes) {
      picture.close();
      return small;
    }
    if (quality < 0.71) scale *= 0.8;
  }
}

/**
 * Gives the reason if it was not kept.
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
async function send(form, file) {
  const fields = new URLSearchParams({ csrf: entriesOf(form).csrf, name: file.name });
  try {
    const response = await fetch(`${form.action}/photograph`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/octet-stream', 'Cursus-Form': String(fields) },
      body: await smallEnough(file, form.dataset),
      signal: AbortSignal.timeout(90_000),
    });
    if (response.ok) return (await response.json()).refusal;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
  }
  return `"${file.name}" did not reach the server. Add it again.`;
}

/** @param {HTMLFormElement} form @param {HTMLInputElement} chooser */
function takePhotographs(form, chooser) {
  const progress = /** @type {HTMLElement} */ (form.querySelector('[data-progress]'));
  /** A phone's camera gives one at a time, and each choice would replace the last. @type {File[]} */
  const chosen = [];
  let isSending = false;
  chooser.closest('[data-chooser]')?.removeAttribute('hidden');
  chooser.addEventListener('change', () => {
    chosen.push(...(chooser.files ?? []));
    progress.textContent = chosen.length > 0 ? `To be added when you save: ${chosen.map(({ name }) => name).join(', ')}.` : '';
  });
  form.addEventListener('submit', async (event) => {
    if (chosen.length === 0) return;
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    for (const [place, file] of chosen.entries()) {
      progress.textContent = `Sending photograph ${place + 1} of ${chosen.length}…`;
      const refusal = await send(form, file);
      if (refusal) form.append(make('input', { type: 'hidden', name: 'refused', value: refusal }));
    }
    chosen.length = 0;
    isSending = false;
    form.requestSubmit();
  });
}

const storyChooser = document.querySelector('#photographs');
if (storyChooser instanceof HTMLInputElement && storyChooser.form) takePhotographs(storyChooser.form, storyChooser);
