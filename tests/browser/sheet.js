// Steps that the tests of the order page share.

import assert from 'node:assert/strict';
import { sees } from './harness.js';

export const spring = { turn: '250bc-spring' };
export const box = (page) => page.getByLabel('Write an order');
export const list = (page) => page.getByRole('region', { name: 'Your sheet' });
export const wholeText = (page) => page.getByLabel('The whole sheet');
export const tap = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const stored = async (game) => (await game.api('rome', 'GET', '/orders')).orders.map(({ sentence }) => sentence);

/** Types a sentence, and waits for these words in the answer. */
export async function add(page, sentence, answer = /^(Added|Replaced)/) {
  await box(page).fill(sentence);
  await tap(page, 'Add');
  await sees(page, answer);
}

export async function editAsText(page, text) {
  if (!(await wholeText(page).isVisible())) await page.getByText('Edit the whole sheet as text').click();
  if (text !== undefined) await wholeText(page).fill(text);
}

export async function isOnScreen(page, words) {
  await sees(page, words);
  const { y, height } = await page.getByText(words).filter({ visible: true }).first().boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${words} is at ${y}`);
}

/** Another tab of the same browser. */
export async function tabAt(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export const refocus = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));
