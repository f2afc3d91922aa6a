import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';

async function atARoll(club, options, prepare = async (page) => page) {
  const game = club.campaign({ position: { turn: '250bc-spring' }, seed: 7 });
  await game.send('rome', 'Army-1 moves to Umbria.');
  await game.resolve();
  const { events } = await game.api('rome', 'GET', '/reports/250bc-spring');
  const { rolls } = events.find((event) => event.text.startsWith("Rome's Army-1") && event.rolls.length > 0);
  const page = await club.open(options);
  await prepare(page);
  await game.signIn(page, 'rome', 'reports');
  await page.locator('.own li', { hasText: /Army-1 .* Umbria/ }).locator('a.roll').click();
  const dice = rolls[0].dice.join(' ');
  await sees(page.getByRole('status'), `The roll checks. The secret and the key give ${dice}.`);
  return { game, page, dice };
}

for (const width of widths) {
  browserTest(`a roll of a report is checked in the browser, at ${width} px`, async (club) => {
    const { page, dice } = await atARoll(club, { width, dark: width < 600 });
    await sees(page.locator('[data-witness].good'), `Your browser worked it out too, and got ${dice}.`);
    await audit(page);

    const other = dice === '1 1' ? '2 2' : '1 1';
    await page.getByLabel('The dice in the report').fill(other);
    await page.getByLabel('The commitment').fill('0'.repeat(64));
    await page.getByRole('button', { name: 'Check the roll' }).click();
    await sees(page.getByRole('status'), 'The roll does not check.');
    await sees(page.locator('[data-witness].bad'), `got ${dice}, not ${other}. It finds that the secret is not`);
  });
}

browserTest('a roll is checked without JavaScript, and without WebCrypto', async (club) => {
  await atARoll(club, { javaScriptEnabled: false });
  const { page } = await atARoll(club, {}, (plain) => plain.addInitScript('delete Crypto.prototype.subtle'));
  await sees(page.locator('[data-witness]'), 'only over https');
});

browserTest('a private roll waits for the end, and a record can be downloaded and verified', async (club) => {
  const units = [{ id: 'u1', type: 'Legion', xp: 5, wins: 2, rewards_due: 1 }];
  const armies = [{ faction: 'rome', name: 'Army-1', at: 'italia', cu: 1, units }];
  const game = club.campaign({ position: { turn: '250bc-spring', armies }, seed: 7 });
  await game.resolve();
  const page = await club.open();
  await game.signIn(page, 'rome', 'reports');
  assert.notEqual(await page.locator('.own li', { hasText: 'Secret' }).locator('a.roll').count(), 0);
  await page.locator('.own li', { hasText: 'Secret' }).locator('a.roll').first().click();
  await sees(page.getByRole('status'), 'its secret is shown when the campaign ends');
  assert.equal(await page.getByLabel('The secret').inputValue(), '');

  await page.goto(game.url('rome', 'seat'));
  await audit(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: 'Download your record' }).click()]);
  assert.match(download.suggestedFilename(), /^[a-z-]+-rome\.json$/);
  assert.match(club.cursus('verify', await download.path()), /1 turn, \d+ rolls? and/);
});
