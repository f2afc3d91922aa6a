import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';

browserTest('one browser holds several seats, and gives them up', async (club) => {
  const [thursday, sunday] = [club.campaign(), club.campaign({ name: 'Sunday League' })];
  const page = await club.open({ width: 390 });
  await thursday.signIn(page, 'rome', 'orders');
  await page.getByLabel('Write an order').fill('Build a temple.');
  await thursday.signIn(page, 'coordinator');
  await sunday.signIn(page, 'gaul');
  const cookies = await page.context().cookies();
  assert.ok(cookies.length > 0);
  for (const { httpOnly, sameSite, value } of cookies) {
    assert.deepEqual([httpOnly, sameSite], [true, 'Lax']);
    assert.ok(!(page.url() + value).includes(sunday.tokens.gaul));
  }

  await page.goto(club.url);
  await audit(page);
  const seats = () => page.getByRole('main').getByRole('listitem').locator('b').allInnerTexts();
  assert.deepEqual(await seats(), ['Rome', 'Coordinator', 'Gaul']);
  await page.goto(sunday.url('gaul', 'seat'));
  await page.getByRole('button', { name: 'Make a personal link' }).click();
  const link = await page.getByRole('textbox', { name: 'Your personal link' }).inputValue();
  await audit(page);
  await page.getByText('Leave this seat').click();
  await page.getByRole('button', { name: 'Sign out of this seat' }).click();
  await sees(page, 'You are signed out of that seat.');
  assert.deepEqual(await seats(), ['Rome', 'Coordinator']);

  await page.getByText('Sign out', { exact: true }).click();
  await page.getByRole('button', { name: 'Sign out of everything' }).click();
  await sees(page, 'This browser has no seat');
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /temple/);
  await page.context().addCookies(cookies);
  await page.goto(thursday.url('rome', 'orders'));
  await sees(page, 'not signed in to that seat');
  await audit(page);

  await page.goto(link);
  await page.getByRole('button', { name: 'Play as Gaul' }).click();
  await sees(page, 'Orders for Council');
}, { errors: /status of 403/ });

browserTest('the demo is a few turns in, with an open battle, and every seat is free', async (club) => {
  await club.serveDemo();
  const page = await club.open();
  await page.goto(club.url);
  await audit(page);
  await page.getByRole('link', { name: 'Carthage' }).first().click();
  await sees(page, 'Orders for Winter, 250 BC');
  await sees(page, /How did .* end\?/);
  await page.goto(club.url);
  await page.getByRole('link', { name: 'Coordinator' }).first().click();
  await sees(page, 'To be fought');
  const openings = [['Iberia', 'The battle of Aragon'], ['Rome Expands', 'Korinthos'], ['Hannibal', 'Carthage attacks Rome at Cannae'], ['Second Punic War', 'Cannae, 216 BC']];
  for (const [rules, words] of openings) {
    await page.goto(club.url);
    await page.locator('section', { hasText: `${rules} demo` }).getByRole('link', { name: 'Coordinator' }).click();
    await sees(page.getByRole('main'), words);
  }
}, { serve: false });

browserTest('the desk shows a dispute, leads to its page, and resolves over it only by force', async (club) => {
  const army = (faction) => ({ faction, name: 'Army-1', at: 'syracuse', cu: 4 });
  const battles = [{ id: 'b1', at: 'syracuse', attacker: 'rome', defender: 'carthage' }];
  const game = club.campaign({ position: { turn: '250bc-summer', armies: [army('rome'), army('carthage')], battles } });
  await game.act('rome', 'Battle of Syracuse: Rome won.');
  await game.act('carthage', 'Dispute the result at Syracuse.');
  const page = await club.open({ width: 390, dark: true });
  await game.signIn(page, 'coordinator', 'desk');
  await sees(page, /^Disputed$/);
  await audit(page);
  await page.getByRole('link', { name: 'Battle of Syracuse' }).click();
  await page.waitForURL(game.url('coordinator', 'battles/b1'));
  await page.goto(game.url('coordinator', 'desk/resolve'));
  await page.getByLabel('Force the turn').check();
  await audit(page);
  await page.getByRole('button', { name: 'Resolve now' }).dblclick();
  await sees(page, 'Summer, 250 BC is resolved.');
  assert.equal(await game.turn(), '250bc-fall');
});
