import assert from 'node:assert/strict';
import { newDraft, onScreen, saved, step, uploadIsland } from './designer.js';
import { audit, browserTest, sees } from './harness.js';

const cell = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

browserTest('a map is made by touch, and outlasts a lost connection and a second tab', async (club) => {
  const page = await newDraft(club, { width: 390, dark: true });
  await uploadIsland(page);
  const tap = async (...pixel) => {
    const { x, y } = await onScreen(page, ...pixel);
    await page.touchscreen.tap(x, y);
  };
  const tool = (name) => page.locator('.tools').getByText(name).tap();
  const device = await page.context().newCDPSession(page);
  const gesture = async (fingersAt) => {
    for (let at = 0; at <= 5; at++) await device.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints: fingersAt(at) });
    // The fingers rest first, as Chromium takes the tap after a flick for stopping it.
    await page.waitForTimeout(150);
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };

  const markup = '<b>Ely</b>';
  for (const [name, x, y] of [['York', 200, 200], ['Hull', 700, 200], ['Derby', 200, 600], [markup, 700, 600], ['Slip', 450, 400]]) {
    await tap(x, y);
    await page.keyboard.type(`${name}\n`);
  }
  await sees(page, '5 places, 8 borders');
  for (let steps = 0; steps < 2; steps++) await page.getByRole('button', { name: 'Undo' }).tap();
  await sees(page, '4 places, 4 borders');
  assert.equal(await page.locator('#canvas text').last().textContent(), markup);

  await tap(700, 200);
  const hull = await onScreen(page, 700, 200);
  await gesture((at) => [{ x: hull.x, y: hull.y + 8 * at }]);
  await tool('Borders');
  await tap(200, 400);
  await sees(page, 'York no longer borders Derby.');
  await tap(200, 200);
  await tap(700, 600);
  await sees(page, `York now borders ${markup}.`);
  await tap(450, 600);
  await page.locator('.pin.faulty', { hasText: 'Derby' }).waitFor();
  await sees(page, 'Derby cannot be reached');
  await audit(page);
  await page.getByRole('button', { name: 'Join up what is cut off' }).tap();
  await sees(page, 'Added 1 border: York to Derby.');
  await page.getByRole('button', { name: 'Undo' }).tap();

  const middle = await onScreen(page, 450, 400);
  await gesture((at) => [-1, 1].map((side) => ({ id: side + 1, x: middle.x + side * (30 + 6 * at), y: middle.y })));
  await gesture((at) => [{ x: middle.x + 20 * at, y: middle.y - 20 * at }]);
  assert.ok((await onScreen(page, 700, 600)).x > 390, 'the map has grown, and moved');
  await tool('Remove');
  await tap(200, 600);
  await sees(page, '3 places');
  await step(page, 'Places');
  assert.equal(await cell(page, 'Borders of York'), `Hull, ${markup}`);
  assert.ok(Number(await cell(page, 'Y of Hull')) > 280, 'Hull was dragged south');
  await saved(page);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.route('**/files*', (route) => route.abort());
  const setWorth = async (tab, worth) => {
    await tab.getByLabel('Worth of York').fill(worth);
    await tab.keyboard.press('Enter');
  };
  await setWorth(other, '7');
  await saved(other);
  await setWorth(page, '9');
  await sees(page, 'Your changes are kept in this browser');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(club.url);
  await page.unrouteAll();
  await page.goto(other.url());
  await page.getByRole('button', { name: 'Keep mine as a copy' }).tap();
  await sees(page, 'A new campaign (copy)');
  await step(page, 'Places');
  await other.reload();
  assert.deepEqual([await cell(page, 'Worth of York'), await cell(other, 'Worth of York')], ['9', '7']);
  await other.close();

  await step(page, 'Map');
  await tool('Homes');
  await page.getByLabel('Or a new faction').fill('Neville');
  await tap(200, 200);
  await page.getByText('A grid', { exact: true }).tap();
  await page.getByLabel('Shape', { exact: true }).selectOption('Squares');
  await page.getByLabel('Across').fill('5');
  await page.getByRole('button', { name: 'Lay the grid' }).tap();
  await sees(page, '20 places, 31 borders');
  await page.locator('#canvas').scrollIntoViewIfNeeded();
  await tap(350, 150);
  await step(page, 'Factions');
  assert.equal(await cell(page, 'Homes of Neville'), 'B1', 'York went with the old map');
}, { errors: /ERR_FAILED/ });
