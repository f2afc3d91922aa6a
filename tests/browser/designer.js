// Steps that the tests of the designer share.

import { sees } from './harness.js';

/** A page of the admin's, on a new draft. */
export async function newDraft(club, options) {
  const page = await club.open(options);
  await page.goto(/http\S+/.exec(club.cursus('link', '--db', 'cursus.db'))[0]);
  await page.getByRole('button', { name: 'Sign in as admin' }).click();
  await page.getByRole('link', { name: 'Design your own' }).click();
  await page.getByRole('button', { name: 'Start a new draft' }).click();
  await sees(page, 'There are no places yet');
  return page;
}

/** An island of 1000 by 800 pixels. Its grain makes it too large for one request. */
export async function uploadIsland(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1000, height: 800 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#9cc4d9';
    pen.fillRect(0, 0, 1000, 800);
    pen.fillStyle = '#cdd9a0';
    pen.roundRect(40, 40, 920, 720, 120);
    pen.fill();
    const grain = pen.createImageData(1000, 40);
    for (let at = 0; at < grain.data.length; at += 40_000) crypto.getRandomValues(grain.data.subarray(at, at + 40_000));
    for (const top of [0, 760]) pen.putImageData(grain, 0, top);
    return canvas.toDataURL();
  });
  await page.locator('#picture').setInputFiles({ name: 'island.png', mimeType: 'image/png', buffer: Buffer.from(address.split(',')[1], 'base64') });
  await page.locator('#canvas image').waitFor();
}

/** Where a pixel of the picture is in the window. */
export function onScreen(page, x, y) {
  return page.locator('#canvas image').evaluate((image, point) => new DOMPoint(...point).matrixTransform(image.getScreenCTM()).toJSON(), [x, y]);
}

export const step = (page, name) => page.locator('.steps').getByRole('link', { name }).click();

export const saved = (page) => page.locator('#saving').getByText(/^Saved$/).waitFor();

export async function paste(page, name, rows) {
  await step(page, name);
  const part = page.getByRole('region', { name, exact: true });
  await part.getByLabel('paste them here').fill(rows.map((cells) => cells.join('\t')).join('\n'));
  await part.getByRole('button', { name: 'Read what I pasted' }).click();
  await part.locator('tbody').first().waitFor();
}
