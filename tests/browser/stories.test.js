// A club night on a phone: from an open battle to the published chronicle.

import assert from 'node:assert/strict';
import { pageOf } from './game_pages.js';
import { audit, browserTest, sees } from './harness.js';
import { atWar, press } from './tabletop.js';

/** A JPEG that a camera held upright would give: it lies on its side, and says so. */
async function photograph(page, name, width, height) {
  const address = await page.evaluate(([width, height]) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    for (let patch = 0; patch < (width * height) / 400; ++patch) {
      pen.fillStyle = `hsl(${(patch * 47) % 360} 50% 50%)`;
      pen.fillRect((patch * 7919) % width, (patch * 104729) % (height - 1), 25, 25);
    }
    return canvas.toDataURL('image/jpeg', 0.95);
  }, [width, height]);
  const plain = Buffer.from(address.split(',')[1], 'base64');
  const turned = Buffer.from('ffe10022457869660000' + '4d4d002a000000080001' + '01120003000000010006000000000000', 'hex');
  return { name, mimeType: 'image/jpeg', buffer: Buffer.concat([plain.subarray(0, 2), turned, plain.subarray(2)]) };
}

const sizesOf = (page) => page.locator('.tale img').evaluateAll((all) => Promise.all(all.map(async (one) => {
  await one.decode();
  return [one.naturalWidth, one.naturalHeight];
})));

browserTest('a battle gets a date, a result and two stories, and the chronicle is published', async (club) => {
  const game = club.campaign({ position: atWar, seed: 1, flags: ['--option', 'club_nights=Tuesdays'] });
  const rome = await pageOf(club, game, 'rome', 'battles/b1', { width: 390 });
  await rome.getByRole('button', { name: /^Tuesday/ }).nth(1).click();
  await sees(rome, 'Rome proposes Tuesday');
  const carthage = await pageOf(club, game, 'carthage', 'battles/b1', { width: 390 });
  await press(carthage, 'Accept the date');
  await rome.goto(game.url('rome', 'battles/b1/result'));
  await rome.getByLabel('Rome won').check();
  await press(rome, 'Send the result');
  await carthage.reload();
  await press(carthage, 'Confirm the result');

  await carthage.getByRole('link', { name: 'Write it up' }).click();
  await carthage.getByLabel('Your story').fill('The elephants ran.\n\nArmy-1 attacks Bruttium, in our dreams.');
  const large = await photograph(carthage, 'table.jpg', 3200, 2400);
  assert.ok(large.buffer.length > 600_000);
  await carthage.getByLabel('Add photographs').setInputFiles(large);
  await carthage.getByLabel('Add photographs').setInputFiles({ name: 'list.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Infantry, 4') });
  await press(carthage, 'Save the story');
  await sees(carthage, '"list.jpg" is not a PNG, JPEG or WebP picture.');
  await audit(carthage);
  await carthage.getByLabel('Your story').fill('The elephants ran the wrong way.\n\nArmy-1 attacks Bruttium, in our dreams.');
  await press(carthage, 'Save the story');
  await sees(carthage, 'Your story is saved.');
  assert.equal((await game.api('carthage', 'GET', '/orders')).revision, 0);

  await rome.goto(game.url('rome', 'stories/b1'));
  await rome.getByLabel('Your story').fill('Victrix held the stream.');
  await rome.getByLabel('Add photographs').setInputFiles([await photograph(rome, 'one.jpg', 400, 300), await photograph(rome, 'two.jpg', 300, 200)]);
  await press(rome, 'Save the story');
  await rome.getByLabel('Remove photograph 2').check();
  await press(rome, 'Save the story');
  await rome.getByRole('link', { name: 'The battle’s page' }).click();
  await audit(rome);
  await press(rome, 'Your story is written: roll now');
  await sees(rome, /Rome rolled \d.* for Laurels/);
  await game.api('coordinator', 'POST', '/resolve', { turn: '250bc-spring', force: true });

  const desk = await pageOf(club, game, 'coordinator', 'chronicle', { width: 390 });
  await press(desk, 'Publish the chronicle');
  await audit(desk);
  const address = await desk.getByLabel('Anyone with this address').inputValue();
  const stranger = await club.open({ width: 390 });
  await stranger.goto(address);
  for (const words of ['The elephants ran the wrong way.', 'Victrix held the stream.', 'Rome won the battle of Syracuse on the table.']) await sees(stranger, words);
  const [small, [width, height], ...others] = (await sizesOf(stranger)).sort((one, other) => one[0] - other[0]);
  assert.ok(width < height && height <= 1600, `${width} by ${height}`);
  assert.deepEqual([small, others], [[300, 400], []]);
  await audit(stranger);
  await stranger.getByRole('button', { name: 'Play' }).click();
  for (const title of ['The start', 'After Spring, 250 BC', 'Summer, 250 BC']) await stranger.locator('.player').getByAltText(`The map: ${title}`).waitFor();
  await stranger.getByRole('button', { name: 'Play' }).waitFor();

  await press(desk, 'Withdraw it');
  assert.equal((await fetch(address)).status, 404);
});
