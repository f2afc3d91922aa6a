import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';
import { atWar, press, seated } from './tabletop.js';

const sources = async (game) => (await game.api('rome', 'GET', '/orders')).orders.map(({ source }) => source);

browserTest('the picker counts as units are added, and keeps the rest of the sheet', async (club) => {
  const { game, page } = await seated(club, { factions: { rome: { rp: 9 } } }, 'rome', 'armies', { width: 390 });
  await game.send('rome', 'Hold games in Italia.');
  await audit(page);
  await page.getByRole('link', { name: 'Raise an army in Umbria' }).click();
  await sees(page, '0 of 875 points');
  await page.getByRole('button', { name: 'Add Cavalry' }).click({ clickCount: 3 });
  await sees(page, '240 of 875 points');
  await sees(page, 'over MAX 2');
  await sees(page, 'That would break the MAX of 2 Cavalry');
  await audit(page);
  await page.getByRole('button', { name: 'Drop Cavalry' }).click();
  await page.getByLabel('Size').selectOption('6 CU');
  await sees(page, '160 of 1075 points');
  await press(page, 'Add to my orders');
  await sees(page, 'Added: Raise an army');
  assert.deepEqual(await sources(game), ['Hold games in Italia.', 'Raise an army of 6 CU in Umbria with 2 Cavalry.']);
});

browserTest('the picker works with no JavaScript, and a refusal loses nothing', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'armies', { javaScriptEnabled: false });
  await game.send('rome', 'Army-2 holds. Play Good Harvest.');
  await page.getByRole('region', { name: 'Army-2' }).getByRole('link', { name: 'Recruit' }).click();
  const legions = page.getByLabel(/^Legion/);
  await legions.fill('3');
  await press(page, 'Add to my orders');
  await sees(page, 'cost more than the 200 points');
  assert.equal(await legions.inputValue(), '3');
  await legions.fill('2');
  await press(page, 'Count');
  await sees(page, '160 of 200 points');
  await sees(page, 'It would replace “Army-2 holds.”');
  await press(page, 'Add to my orders');
  assert.deepEqual(await sources(game), ['Army-2 recruits 1 CU with 2 Legions.', 'Play Good Harvest.']);
}, { errors: /status of 422/ });

browserTest('honours are chosen and units are named', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'armies', { dark: true });
  await press(page, 'Keep Swift');
  await press(page, 'Keep Fierce');
  await press(page, 'Stop being Unreliable');
  await page.getByLabel('Unit or general').selectOption('u7');
  await page.getByLabel('Its name').fill('x'.repeat(61));
  await press(page, 'Give the name');
  await sees(page.getByRole('alert'), '60 letters');
  assert.equal(await page.getByLabel('Its name').inputValue(), 'x'.repeat(61));
  await page.getByLabel('Its name').fill('<script>alert(1)</script>');
  await press(page, 'Give the name');
  await audit(page);
  assert.deepEqual(await sources(game), ['u1 keeps the new honour.', 'u2 loses Unreliable.', 'Name u7 "<script>alert(1)</script>".']);
  await game.resolve();
  await page.reload();
  await sees(page.getByRole('region', { name: 'Army-2' }), '<script>alert(1)</script>');
}, { errors: /status of 422/ });

browserTest('a card is played on a legal target, changed, and taken back', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'cards', { width: 390 });
  await sees(page, 'Only a vassal can play Throwing off the Yoke.');
  await page.getByLabel('Play Plague on').selectOption("Play Plague on Carthage's Army-1.");
  await press(page, 'Play Plague');
  assert.deepEqual(await sources(game), ["Play Plague on Carthage's Army-1."]);
  await press(page, 'Play Good Harvest');
  await press(page, 'Discard Throwing off the Yoke');
  assert.deepEqual(await sources(game), ['Play Good Harvest.', 'Discard Throwing off the Yoke.']);
  await audit(page);
  await press(page, /Remove.*Play Good Harvest/);
  await press(page, 'Remove');
  assert.deepEqual(await sources(game), []);
  await press(page, 'Undo');
  assert.equal((await sources(game)).length, 1);
  assert.ok((await game.api('rome')).waiting_for.includes('rome'));
});

browserTest("the rulebook is the campaign's own", async (club) => {
  const game = club.campaign({ flags: ['--preset', 'club'] });
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'gaul', 'rules');
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Victory' }).click();
  assert.equal(await page.locator(':target').innerText(), 'Victory');
  await sees(page, 'holds 15 territories');
});
