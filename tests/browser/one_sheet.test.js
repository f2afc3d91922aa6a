// Every page works on the one stored sheet, so no order is lost, doubled or revived between them.

import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';
import { add, box, editAsText, list, spring, stored, tabAt, tap, wholeText } from './sheet.js';
import { atWar, press, seated } from './tabletop.js';

const refusals = { errors: /status of (404|409|422)/ };
const atOrders = (club, position, options) => seated(club, position, 'rome', 'orders', options);
const rich = { factions: { rome: { rp: 40 } } };

async function name(page, words) {
  await page.getByLabel('Its name').fill(words);
  await press(page, 'Give the name');
}

browserTest('naming a unit doubles nothing that came with an order that acted at once', async (club) => {
  const position = { ...atWar, turn: '249bc-council', ...rich, battles: atWar.battles.slice(0, 1) };
  const { game, page } = await seated(club, position, 'rome', 'armies');
  await game.send('rome', 'Build a temple and hold games in Italia. Put off the battle.');
  const before = await stored(game);
  await name(page, 'Felix');
  assert.equal(before.length, 2);
  assert.deepEqual(await stored(game), [...before, 'Name g1 "Felix".']);
});

browserTest('an order under a heading stands when the text is saved twice', async (club) => {
  const { game, page } = await atOrders(club, atWar);
  await editAsText(page, 'Army-2:\n- moves to Etruria\n\nPut off the battle at Syracuse.');
  await press(page, 'Replace the sheet');
  await press(page, 'Do it now');
  await editAsText(page);
  assert.doesNotMatch(await wholeText(page).inputValue(), /Put off/);
  await press(page, 'Replace the sheet');
  assert.deepEqual(await stored(game), ['Army-2 moves to Etruria.']);
});

browserTest('one of the two orders of a sentence is removed', async (club) => {
  const { game, page } = await atOrders(club, rich);
  await add(page, 'Build 2 CU in Italia and a temple in Etruria.');
  const [build] = await stored(game);
  await page.getByRole('button', { name: /Remove.*temple/ }).dblclick();
  await sees(page, /^Removed/);
  assert.deepEqual(await stored(game), [build]);
});

browserTest('a text left unsaved while the turn resolves does not delete a card', async (club) => {
  const { game, page } = await atOrders(club, { ...spring, factions: { rome: { hand: ['good-harvest'] } } });
  await editAsText(page, 'Army-1 holds.');
  await box(page).fill('Army-2 holds.');
  await game.resolve();
  await press(await tabAt(page, game.url('rome', 'cards')), 'Play Good Harvest');
  await page.reload();
  await press(page, 'Replace the sheet');
  await sees(page, 'It would take off your sheet: Play Good Harvest.');
  assert.equal(await wholeText(page).inputValue(), 'Army-1 holds.');
  await tap(page, 'Add');
  await sees(page, 'Added: Army-2 holds.');
  assert.deepEqual(await stored(game), ['Play Good Harvest.', 'Army-2 holds.']);
}, refusals);

browserTest('an order removed on Armies does not come back from Orders', async (club) => {
  const { game, page } = await seated(club, spring, 'rome', 'armies');
  await name(page, 'Felix');
  const orders = await tabAt(page, game.url('rome', 'orders'));
  await box(orders).fill('Army-1 holds.');
  await editAsText(orders);
  await wholeText(orders).pressSequentially('Army-2 holds.');
  await press(page, 'Remove');
  await tap(orders, 'Add');
  await sees(orders, 'Added: Army-1 holds.');
  await press(orders, 'Replace the sheet');
  await sees(orders, 'Not saved');
  assert.deepEqual(await stored(game), ['Army-1 holds.']);
}, refusals);

async function solo(club) {
  const page = await club.open();
  await page.goto(`${club.url}/solo`);
  await press(page, 'Rome');
  return page;
}

browserTest('a rewrite of the bot’s draft outlasts a reload', async (club) => {
  const page = await solo(club);
  await tap(page, 'Ask the bot for a draft');
  await sees(page, /The bot put \d+ orders? on your sheet/);
  await editAsText(page, 'Ally with Gaul.');
  await page.reload();
  assert.equal(await wholeText(page).inputValue(), 'Ally with Gaul.');
  await press(page, 'Replace the sheet');
  await page.reload();
  assert.deepEqual(await list(page).locator('.sheet b').allInnerTexts(), ['Ally with Gaul.']);
});

browserTest('a solo turn is played with the name given in another tab', async (club) => {
  const page = await solo(club);
  const armies = await tabAt(page, page.url().replace(/orders$/, 'armies'));
  await name(armies, 'Scipio');
  await press(page, 'Play the turn');
  await sees(page, 'The turn is played');
  await armies.reload();
  await sees(armies.getByRole('region', { name: 'Army-1' }), 'Scipio');
});

browserTest('a tap replaces one of two orders that were written together, and can leave a garrison', async (club) => {
  const { game, page } = await atOrders(club, spring, { width: 390 });
  await add(page, 'Armies 1 and 2 hold.');
  await box(page).fill('Ally with');
  for (const words of ['Army-1', 'Leave 1', 'Umbria']) await tap(page, words);
  await sees(page, /^Replaced: Army-1 holds/);
  const { orders } = await game.api('rome', 'GET', '/orders');
  assert.deepEqual(orders.map(({ order }) => [order.verb, order.leave]), [['move', 1], ['hold', undefined]]);
  assert.equal(await box(page).inputValue(), 'Ally with');
});

browserTest('orders for two later turns are lodged together, and a problem shows at once', async (club) => {
  const { game, page } = await seated(club, spring, 'rome', 'orders/later', { width: 390 });
  await page.getByLabel('Orders for Summer').first().fill('Army-1 holds.');
  await page.locator('summary').nth(1).click();
  await page.locator('textarea').nth(1).fill('Army-9 attacks Atlantis.');
  await press(page, /^Lodge$/);
  await sees(page, 'Has problems');
  await sees(page.locator('.read-back .bad'), 'Army-9 attacks Atlantis');
  assert.equal(await page.getByText('Your orders are lodged').count(), 0);
  assert.equal(await page.locator('.badge.good').count(), 1);
  await audit(page);
  await page.goto(game.url('rome', 'orders'));
  assert.deepEqual(await page.locator('#lodged dd').allInnerTexts(), ['Army-1 holds.', 'Army-9 attacks Atlantis.']);
});

for (const javaScriptEnabled of [true, false]) {
  browserTest(`an order that acts at once asks first, and names what it answers, with JavaScript ${javaScriptEnabled}`, async (club) => {
    const { game, page } = await atOrders(club, atWar, { width: 390, javaScriptEnabled });
    const isOpen = async () => (await game.api('rome')).prompts.some(({ id }) => id === 'confirm/b1');
    await game.act('carthage', 'Battle of Syracuse: Rome won.');
    await add(page, 'Confirm the result at Syracuse.', 'Undo cannot take it back');
    await sees(page.locator('#ask'), 'Is this the result of');
    if (javaScriptEnabled) await audit(page);
    await tap(page, 'Cancel');
    await tap(page, 'Add');
    await sees(page, 'Undo cannot take it back');

    const desk = await club.open({ javaScriptEnabled: false });
    await game.signIn(desk, 'coordinator', 'desk');
    await press(desk, /^Undo/);
    await press(desk, /^Undo/);
    await game.act('carthage', 'Battle of Syracuse: Carthage won.');
    await tap(page, 'Do it now');
    await sees(page, 'That has changed since your page showed it');
    assert.ok(await isOpen());
    await tap(page, 'Do it now');
    await page.locator('.notice.good').waitFor();
    assert.ok(!(await isOpen()));
    assert.equal(await box(page).inputValue(), '');
  });
}

browserTest('a card on an open battle asks first', async (club) => {
  const position = { ...atWar, factions: { rome: { hand: ['mercenaries'] } } };
  const { game, page } = await seated(club, position, 'rome', 'cards', { javaScriptEnabled: false });
  const hand = async () => (await game.api('rome')).state.factions.rome.hand;
  await page.getByLabel('Play Mercenaries on').selectOption(await page.locator('optgroup[label^="At once"] option').first().getAttribute('value'));
  await press(page, 'Play Mercenaries');
  assert.equal((await hand()).length, 1);
  await press(page, 'Do it now');
  assert.deepEqual([await hand(), page.url()], [[], game.url('rome', 'cards')]);
});

browserTest('the desk and the home page tell a sheet that is not ready from none', async (club) => {
  const { game, page } = await atOrders(club, spring);
  await add(page, 'Army-1 holds.');
  await page.goto(club.url);
  await sees(page, 'Sent, not ready');
  await game.signIn(page, 'coordinator', 'desk');
  await sees(page, '1 of 8');
  await page.getByRole('link', { name: 'Resolve the turn' }).click();
  await sees(page, 'Sent, but not ready: Rome.');
  assert.doesNotMatch(await page.getByText('No orders have come').innerText(), /Rome/);
  await game.resolve();
  await game.api('coordinator', 'POST', '/powers/rewind', { turn: spring.turn, reason: 'A slip' });
  await press(page, 'Resolve now');
  await sees(page, 'is at attempt 2, not 1');
}, refusals);

browserTest('the desk shows the problems of orders that it enters', async (club) => {
  const { game, page } = await seated(club, spring, 'coordinator', 'desk/powers/orders');
  const text = page.locator('textarea');
  await page.getByLabel('Faction').selectOption('rome');
  await page.getByLabel('Your reason').fill('By phone');
  await text.fill('Army-9 holds.');
  await press(page, 'Enter the orders');
  await sees(page.getByRole('alert'), 'no Army-9');
  assert.deepEqual([await text.inputValue(), await page.getByLabel('Your reason').inputValue()], ['Army-9 holds.', 'By phone']);
  await text.fill('Army-1 holds. Army-9 holds.');
  await press(page, 'Enter the orders');
  await sees(page, 'Entered in part');
  await sees(page.locator('.read-back'), 'no Army-9');
  assert.deepEqual(await stored(game), ['Army-1 holds.']);
}, refusals);

browserTest('a newcomer adopts the last player’s orders with a tap', async (club) => {
  const game = club.campaign({ position: rich });
  await game.send('rome', 'Build 2 CU in Italia and a temple in Etruria. Ally with Gaul.');
  const left = await stored(game);
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'coordinator', 'desk/powers/replace');
  await page.getByLabel('Faction').selectOption('rome');
  await page.getByLabel('Your reason').fill('Moved away');
  await press(page, 'Replace the player');
  await page.goto(await page.getByLabel('Link for Rome').inputValue());
  await press(page, 'Play as Rome');
  await page.goto(game.url('rome', 'orders'));
  await tap(page, 'Adopt these orders');
  await sees(page, /^Added/);
  assert.deepEqual(await list(page).locator('.sheet b').allInnerTexts(), left);
});

browserTest('an address that a form leaves in the bar gives a page', async (club) => {
  const { game, page } = await atOrders(club, spring, { javaScriptEnabled: false });
  await box(page).fill('Army-1 holds.');
  await press(page, 'Read it back first');
  for (const url of [page.url(), game.url('rome', 'bots/draft'), game.url('rome', 'bots/play')]) {
    await page.goto(url);
    await sees(page, 'Orders for Spring');
  }
});

for (const [width, javaScriptEnabled] of [[390, true], [1280, false]]) {
  browserTest(`an offer is taken with a tap, and a question is answered, at ${width} px`, async (club) => {
    const { game, page } = await atOrders(club, spring, { width, javaScriptEnabled });
    await box(page).fill('Army-1 attacks Atlantis. How much money have I got?');
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await sees(page.locator('#preview'), /Your treasury has \d+ RP/);
    const offer = page.locator('#preview [name=offer]').first();
    const sentence = await offer.textContent();
    await offer.click();
    await sees(page, `Added: ${sentence}`);
    assert.deepEqual(await stored(game), [sentence]);
    assert.doesNotMatch(await box(page).inputValue(), /Atlantis/);
  }, refusals);
}

browserTest('the question before resolving names the battles that would be rolled', async (club) => {
  const { page } = await seated(club, atWar, 'coordinator', 'desk/resolve', { width: 390 });
  await sees(page, /still open[\s\S]*Syracuse/);
  await audit(page);
});
