// A button or form on a page that is out of date changes nothing, and shows what is new.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { atOneBattle, convention, frozen, pageOf, withGlory } from './game_pages.js';
import { audit, browserTest, sees } from './harness.js';
import { atWar, press } from './tabletop.js';

const refusals = { errors: /status of (409|422)/ };
const stale = 'That has changed since your page showed it';
const stateOf = async (game) => (await game.api('coordinator')).state;

/** Two clicks on one spot, of which the second lands on the page that answers the first. */
async function clickTwice(page, name) {
  const { x, y } = await page.getByRole('button', { name }).first().boundingBox();
  const answered = page.waitForEvent('domcontentloaded');
  await page.mouse.click(x + 10, y + 10);
  await answered;
  const next = await page.getByRole('button', { name }).first().boundingBox();
  await page.mouse.click(next.x + 10, next.y + 10);
  await sleep(700);
}

browserTest('Confirm and a ruling in 250 BC do not accept a later report', async (club) => {
  const game = club.campaign({ position: atWar, seed: 1 });
  const undo = async () => {
    const { entries } = await game.api('coordinator', 'GET', '/entries');
    await game.api('coordinator', 'POST', '/powers/undo', { entry: entries[0].entry, reason: 'A slip' });
  };
  const isOpen = async () => (await stateOf(game)).battles.some(({ id }) => id === 'b1');
  const report = (losses) => game.act('rome', `Battle of Syracuse: Rome won. Carthage lost ${losses}.`);
  await report('u1');
  const carthage = await pageOf(club, game, 'carthage', 'battles/b1', { width: 390 });
  await undo();
  await report('u1 and u3');
  await press(carthage, 'Confirm the result');
  await sees(carthage, stale);
  await sees(carthage, /Carthage lost .*Veterans u3/);
  assert.ok(await isOpen());

  await game.act('carthage', 'Dispute the result at Syracuse: they lived.');
  const desk = await pageOf(club, game, 'coordinator', 'battles/b1');
  await undo();
  await undo();
  await report('u2');
  await game.act('carthage', 'Dispute the result at Syracuse: they lived.');
  await press(desk, 'Uphold the result');
  await sees(desk, stale);
  assert.ok(await isOpen());

  await game.act('gaul', 'Battle of the Ionian Sea: Gaul won.');
  await game.send('rome', 'Army-2 holds.');
  await press(desk, 'Uphold the result');
  assert.ok(!(await isOpen()));
}, refusals);

browserTest('Confirm in Rome Expands does not accept a later report', async (club) => {
  const game = await atOneBattle(club);
  await game.act('syria', 'We won, we lost 1, they lost 2');
  const egypt = await pageOf(club, game, 'egypt', 'play/nation', frozen);
  const desk = await pageOf(club, game, 'coordinator', 'play/convention', frozen);
  await game.act('syria', 'We won, we lost 0, they lost 6');
  const before = await stateOf(game);
  for (const page of [egypt, desk]) {
    await press(page, /^Confirm/);
    await sees(page, stale);
    await sees(page, /reports: .* lost 6/);
    assert.deepEqual(await stateOf(game), before);
  }
  await game.act('pontus', 'Always give battle');
  await press(egypt, /^Confirm/);
  assert.equal(await game.turn(), 'year-1-summer');
}, refusals);

browserTest('a result form does not replace a report that its page had not shown', async (club) => {
  const game = await atOneBattle(club);
  const sheet = await pageOf(club, game, 'egypt', 'play/battle-syria');
  await sheet.getByLabel('Outcome').selectOption('Egypt won');
  await sheet.locator('[name="f.syria-lost"]').fill('5');
  await sheet.locator('[name="f.egypt-lost"]').fill('1');
  await game.act('syria', 'We won, we lost 1, they lost 2');
  const before = await stateOf(game);
  await press(sheet, 'Report the result');
  await sees(sheet, 'Reported so far');
  assert.deepEqual(await stateOf(game), before);
  assert.equal(await sheet.locator('[name="f.syria-lost"]').inputValue(), '5');

  await game.act('egypt', 'Confirm');
  await press(sheet, 'Report the result');
  await sees(sheet, 'What you had entered');
  await sees(sheet.getByRole('heading', { level: 1 }), 'Egypt: Summer');
}, refusals);

browserTest('"Take every default" is for those whom the desk was waiting for', async (club) => {
  const game = convention(club);
  const desk = await pageOf(club, game, 'coordinator', 'play/convention', frozen);
  await game.act('syria', 'Hold');
  await desk.getByText('Anything else').click();
  await press(desk, /^Take every default/);
  await sees(desk, stale);
  assert.deepEqual((await game.api('coordinator')).waiting_for, ['egypt']);
}, refusals);

browserTest('a double click makes one nation hold, and spends one glory', async (club) => {
  const game = convention(club);
  await clickTwice(await pageOf(club, game, 'coordinator', 'play/convention'), /^Hold/);
  assert.deepEqual((await game.api('coordinator')).waiting_for, ['egypt']);

  const war = await withGlory(club);
  const glory = async () => (await stateOf(war)).factions.rome.glory;
  const before = await glory();
  await clickTwice(await pageOf(club, war, 'rome', 'play/scenario'), /^Rally/);
  assert.equal(await glory(), before - 1);
});

browserTest('glory and a standard are taken once from two pages, whatever the other side does', async (club) => {
  const game = await withGlory(club);
  await game.act('rome', 'Spend glory to rally');
  const [one, other] = [await pageOf(club, game, 'rome', 'play/scenario', frozen), await pageOf(club, game, 'rome', 'play/scenario', frozen)];
  for (const [name, rival] of [[/^Rally/, 'Spend glory to rally'], [/^Roll for a standard/, 'Carthage captured a standard']]) {
    await game.act('carthage', rival);
    await press(one, name);
    assert.equal(await one.getByRole('alert').count(), 0);
    const before = await stateOf(game);
    await press(other, name);
    await sees(other, stale);
    assert.deepEqual(await stateOf(game), before);
  }
}, refusals);

browserTest('one result that both players enter is recorded once', async (club) => {
  const game = club.campaign({ rules: 'second-punic-war' });
  const rome = await pageOf(club, game, 'rome', 'play/scenario');
  const carthage = await pageOf(club, game, 'carthage', 'play/scenario', { ...frozen, width: 390 });
  const enter = async (page) => {
    await page.getByLabel("Rome's banners").fill('2');
    await page.getByLabel("Carthage's banners").fill('6');
    await press(page, 'Enter the result');
  };
  await enter(rome);
  const second = await game.turn();
  await enter(carthage);
  await sees(carthage, /That was for Ticinus/);
  await sees(carthage, 'What you had entered');
  assert.equal(await carthage.getByLabel("Rome's banners").inputValue(), '');
  await audit(carthage);

  await enter(carthage);
  await sees(carthage, /The same was entered for Ticinus.* already, so this would be for .*Trebbia/);
  assert.equal(await game.turn(), second);
  await press(carthage, 'Yes, enter the result');
  assert.notEqual(await game.turn(), second);
}, refusals);

browserTest('a Hannibal set-up or result is not taken for a battle that its page had not shown', async (club) => {
  const game = club.campaign({ rules: 'hannibal' });
  const page = await pageOf(club, game, 'rome', 'play/battle', frozen);
  await page.locator('[name="f.rome.cu"]').fill('3');
  await page.locator('[name="f.carthage.cu"]').fill('3');
  await game.act('carthage', 'Carthage attacks Rome at Cannae. Carthage has 8 CU. Rome has 6 CU.');
  await press(page, 'Make the battle sheet');
  await sees(page, stale);
  await sees(page.getByRole('heading', { level: 1 }), 'Cannae');

  await page.getByText('The result', { exact: true }).click();
  for (const side of ['rome', 'carthage']) await page.locator(`[name="f.${side}.destroyed"]`).fill('60');
  await game.act('carthage', 'Carthage attacks Rome at Zama. Carthage has 4 CU. Rome has 6 CU.');
  await press(page, 'Enter the result');
  await sees(page, stale);
  assert.equal(await game.turn(), 'battle-1');
}, refusals);
