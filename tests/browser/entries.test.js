// What a person has entered in a form survives a refusal, a live update, a reload and a link.

import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';
import { convention, pageOf, withGlory } from './game_pages.js';
import { atWar, press, seated } from './tabletop.js';

const refusals = { errors: /status of (409|422)/ };
const field = (page, name) => page.locator(`[name="${name}"]`);
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

async function atCannae(club) {
  const game = club.campaign({ rules: 'hannibal' });
  await game.act('carthage', 'Carthage attacks Rome at Cannae. Carthage has 8 CU. Rome has 6 CU.');
  return game;
}

browserTest('a refused form keeps its entries through a live update, and is listed once its turn is over', async (club) => {
  const game = await withGlory(club);
  const rome = await pageOf(club, game, 'rome', 'play/scenario', { width: 390 });
  const carthage = await pageOf(club, game, 'carthage', 'play/scenario');
  await field(rome, 'f.rome').fill('5');
  await field(rome, 'f.carthage').fill('5');
  await press(rome, 'Enter the result');
  await press(carthage, /^Rally/);
  await sees(rome, 'Carthage: 0 glory');
  await sees(rome, 'it cannot be level');
  assert.equal(await field(rome, 'f.carthage').inputValue(), '5');

  await game.act('carthage', 'Carthage won 6 to 5.');
  await sees(rome.getByRole('definition'), '5');
  assert.equal(await field(rome, 'f.rome').inputValue(), '');
}, refusals);

browserTest('a player who is in the middle of a form sees an attack, and goes on typing', async (club) => {
  const game = convention(club);
  const egypt = await pageOf(club, game, 'egypt', 'play/nation');
  const syria = await pageOf(club, game, 'syria', 'play/nation');
  await egypt.getByText('Mounted elements and aggression').click();
  const mounted = field(egypt, 'f.mounted');
  await mounted.fill('1');
  await press(syria, /^Attack Egypt/);
  await sees(egypt, "Egypt to answer Syria's attack");
  assert.ok(await hasFocus(mounted));

  await game.resolve({ force: true });
  await sees(egypt, 'Egypt: Summer');
  await egypt.keyboard.type('0');
  assert.equal(await mounted.inputValue(), '10');
  await press(egypt, 'Save the army');
  assert.equal(await egypt.getByRole('alert').count(), 0);
});

browserTest('a live update keeps "Print the sheet", and a half-filled result is read back', async (club) => {
  const game = await atCannae(club);
  const page = await pageOf(club, game, 'rome', 'play/battle', { width: 390 });
  await game.act('carthage', 'Carthage fields 2000 points of Carthaginian.');
  await sees(page.getByRole('cell'), '2000 points of');
  assert.equal(await page.getByRole('button', { name: 'Print the sheet' }).count(), 1);

  await page.getByText('The result', { exact: true }).click();
  await field(page, 'f.carthage.destroyed').fill('60, 60');
  await field(page, 'f.carthage.destroyed').press('Enter');
  await sees(page, 'Rome lost nothing');
  await audit(page);
  await field(page, 'f.rome.destroyed').fill('4x60');
  await field(page, 'f.rome.destroyed').press('Enter');
  await sees(page, 'Carthage wins, with 240 victory points to 120');
  assert.equal(await game.turn(), 'battle-1');
  await press(page, 'Yes, enter the result');
  assert.equal(await game.turn(), 'battle-2');
});

browserTest('a result with one side blank is read back with no JavaScript too', async (club) => {
  const game = await atCannae(club);
  const page = await pageOf(club, game, 'coordinator', 'play/battle', { javaScriptEnabled: false });
  await page.getByText('The result', { exact: true }).click();
  await field(page, 'f.carthage.destroyed').fill('60');
  await press(page, 'Enter the result');
  await sees(page, 'Nothing is entered yet');
  assert.equal(await game.turn(), 'battle-1');
  await press(page, 'Yes, enter the result');
  assert.equal(await game.turn(), 'battle-2');
});

browserTest('the result form keeps its taps through a reload and a look at the sheet, until it is sent', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'battles/b1/result', { width: 390 });
  await page.getByLabel('Rome won').check();
  await field(page, 'lost/carthage/u1').nth(2).check();
  await page.getByLabel('Rome won').press('Enter');
  await page.reload();
  await sees(page, 'Carthage lost 2 stands.');
  await audit(page);
  await page.getByRole('link', { name: 'Battle of Syracuse' }).click();
  await page.getByRole('link', { name: 'Report the result' }).click();
  await sees(page, 'This browser kept what you had entered');
  await press(page, 'Send the result');
  await sees(page, 'Carthage lost 2 stands of Infantry u1');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  assert.equal((await game.api('carthage')).prompts.filter(({ id }) => id === 'confirm/b1').length, 1);
});

browserTest('with no JavaScript, "Reply to" keeps a letter, and a result for a battle that is over is listed', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'battles/b1/result', { javaScriptEnabled: false });
  await page.getByLabel('Rome won').check();
  await field(page, 'lost/carthage/u1').nth(2).check();
  for (const seat of ['rome', 'carthage']) await game.act(seat, 'Roll the battle of Syracuse.');
  await press(page, 'Send the result');
  assert.deepEqual(await page.getByRole('definition').allTextContents(), ['Rome', '2']);

  await game.api('gaul', 'POST', '/letters', { to: ['rome'], text: 'Peace?' });
  await page.goto(game.url('rome', 'letters'));
  await page.getByLabel('Carthage').check();
  await page.getByLabel('Your letter').fill('Not yet.');
  await press(page, 'Reply to Gaul');
  assert.equal(await page.getByLabel('Your letter').inputValue(), 'Not yet.');
  assert.ok(await page.getByLabel('Gaul').isChecked());
  assert.equal((await game.api('rome', 'GET', '/letters')).letters.length, 1);
}, refusals);

browserTest('a half-written letter survives a reload and "Reply to", and leaves with its seat', async (club) => {
  const game = club.campaign();
  await game.api('gaul', 'POST', '/letters', { to: ['rome'], text: 'Peace?' });
  const page = await pageOf(club, game, 'rome', 'letters');
  const letter = page.getByLabel('Your letter');
  await page.getByLabel('Carthage').check();
  await letter.fill('Not <yet>.\nSoon');
  await page.reload();
  assert.equal(await letter.inputValue(), 'Not <yet>.\nSoon');
  assert.ok(await page.getByLabel('Carthage').isChecked());

  await page.getByRole('link', { name: 'Reply to Gaul' }).click();
  await page.waitForURL(/to=gaul/);
  await page.goto(game.url('rome', 'letters'));
  assert.equal(await letter.inputValue(), 'Not <yet>.\nSoon');
  await press(page, 'Send');
  assert.deepEqual((await game.api('rome', 'GET', '/letters')).letters[0].to, ['gaul']);
  assert.equal(await letter.inputValue(), '');

  await letter.fill('Forget this');
  await page.reload();
  await page.getByRole('button', { name: 'Forget it' }).click();
  assert.equal(await letter.inputValue(), '');
  await letter.fill('A secret');
  await page.goto(club.url);
  await page.getByText('Sign out', { exact: true }).click();
  await press(page, 'Sign out of everything');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

for (const javaScriptEnabled of [true, false]) {
  browserTest(`"Change to" keeps the founding form's entries, there and back, JavaScript ${javaScriptEnabled}`, async (club) => {
    const page = await club.open({ javaScriptEnabled });
    await page.goto(/http\S+\/admin\/\S+/.exec(club.printed)[0]);
    await page.getByRole('main').getByRole('button').click();
    const typed = { name: 'Thursday Club', 'player.rome': 'Ann', 'address.gaul': 'gaul@example.org', digest: 'club@example.org' };
    for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
    await page.locator('[name="plays"][value="seleucus"]').uncheck();
    const changeTo = async (name) => {
      await Promise.all([page.waitForEvent('load'), page.getByRole(javaScriptEnabled ? 'link' : 'button', { name }).click()]);
    };
    await changeTo(/Change to .*Rome Expands/);
    assert.equal(await field(page, 'name').inputValue(), typed.name);
    assert.equal(await page.locator('[name="plays"][type="checkbox"]:not(:checked)').count(), 0);
    await changeTo(/Change to .*250/);
    for (const [name, value] of Object.entries(typed)) assert.equal(await field(page, name).inputValue(), value);
    await Promise.all([page.waitForURL(/desk/), field(page, 'name').press('Enter')]);
    await sees(page, 'gaul@example.org');
    assert.equal(await page.locator('.seats li').count(), 7);
  });
}

browserTest('the desk\'s forms and lodged orders survive a reload, and a refusal that leaves their page', async (club) => {
  const game = club.campaign();
  const desk = await pageOf(club, game, 'coordinator', 'desk/calendar');
  await desk.locator('#reason').fill('Half term');
  await desk.reload();
  assert.equal(await desk.locator('#reason').inputValue(), 'Half term');

  await desk.goto(game.url('coordinator', 'desk'));
  await desk.locator('#digest').fill(`${'x'.repeat(300)}@example.org`);
  await press(desk, 'Save the list');
  await desk.goto(game.url('coordinator', 'desk'));
  assert.match(await desk.locator('#digest').inputValue(), /^x{300}@/);

  const rome = await pageOf(club, game, 'rome', 'orders/later');
  await rome.getByLabel('Orders for Spring').first().fill('Army-1 holds.');
  await rome.reload();
  assert.equal(await rome.getByLabel('Orders for Spring').first().inputValue(), 'Army-1 holds.');
}, refusals);
