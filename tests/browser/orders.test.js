import assert from 'node:assert/strict';
import { browserTest, sees, widths } from './harness.js';
import { add, box, editAsText, isOnScreen, list, refocus, spring, stored, tabAt, tap, wholeText } from './sheet.js';
import { press, seated } from './tabletop.js';

const atOrders = (club, position, options) => seated(club, position, 'rome', 'orders', options);
const refusals = { errors: /status of (404|409|422)/ };

for (const options of [...widths.map((width) => ({ width })), { width: 390, javaScriptEnabled: false }]) {
  browserTest(`orders are added, removed and undone, with ${JSON.stringify(options)}`, async (club) => {
    const { game, page } = await atOrders(club, spring, options);
    await isOnScreen(page, /Treasury \d+ RP/);
    await isOnScreen(page, 'runs at the deadline, ready or not');
    await sees(list(page), 'Army-1 in Italia');
    await add(page, 'Army-1 attacks Bruttium. Army-9 holds.', 'The rest was not taken');
    await isOnScreen(page, 'Added: Army-1 attacks Bruttium.');
    await sees(list(page), /Army-1 attacks Bruttium with 5 CU.*\d+%/);
    assert.equal((await box(page).inputValue()).trim(), 'Army-9 holds.');
    await tap(page, 'Add');
    await isOnScreen(page, /Nothing was changed. You have no Army-9/);
    await tap(page, 'Remove: Army-1 attacks Bruttium.');
    await isOnScreen(page, 'Removed: Army-1 attacks Bruttium.');
    assert.deepEqual(await stored(game), []);
    await tap(page, 'Undo');
    await isOnScreen(page, /^Undone/);
    await tap(page, 'Ready');
    await isOnScreen(page, 'What is in the box is not on your sheet');
    await add(page, 'Army-2 holds.', 'Added: Army-2 holds.');
    assert.equal(await box(page).inputValue(), '');
    assert.deepEqual(await stored(game), ['Army-1 attacks Bruttium.', 'Army-2 holds.']);

    const waits = async () => (await game.api('gaul')).waiting_for.includes('rome');
    assert.ok(await waits());
    await tap(page, 'Ready');
    await isOnScreen(page, 'You are ready.');
    assert.ok(!(await waits()));
    await tap(page, 'Not ready');
    await isOnScreen(page, 'You are not ready.');
    assert.ok(await waits());
  }, refusals);
}

browserTest('a council shows income, upkeep and what is left', async (club) => {
  const { game, page } = await atOrders(club, { turn: '249bc-council', factions: { rome: { rp: 20 } } });
  const figure = async (name) =>
    Number((await list(page).getByRole('row', { name }).getByRole('cell').last().innerText()).replace('−', '-'));
  const [income, upkeep, left] = [await figure('Income'), await figure('Upkeep'), await figure('Left')];
  assert.ok(income > 0 && upkeep < 0);
  assert.equal(left, 20 + income + upkeep);
  await add(page, 'Build 2 CU for Army-1.');
  const cost = await figure(/build/i);
  assert.ok(cost < 0);
  await sees(page, `Treasury 20 RP, then ${left + cost}`);
  await game.resolve();
  assert.equal((await game.api('rome')).state.factions.rome.rp, left + cost);
});

browserTest('what is typed survives a reload, a lost connection and a resolved turn', async (club) => {
  const { game, page } = await atOrders(club, spring);
  await box(page).fill('Army-1 attacks Bruttium.');
  await sees(page.locator('#preview'), /with 5 CU.*\d+%/);
  await page.reload();
  await page.context().setOffline(true);
  await tap(page, 'Add');
  await sees(page, 'The server cannot be reached');
  await page.context().setOffline(false);
  await game.resolve();
  await refocus(page);
  await sees(page, 'Orders for Summer');
  await game.resolve();
  await tap(page, 'Add');
  await sees(page, 'The turn was resolved meanwhile');
  assert.deepEqual(await stored(game), []);
  await box(page).press('Enter');
  await sees(page, 'Added: Army-1 attacks Bruttium.');
  await page.reload();
  assert.equal(await box(page).inputValue(), '');
}, { errors: /ERR_INTERNET_DISCONNECTED|status of 409/ });

browserTest('a page left open shows what was changed elsewhere, and undoes nothing unseen', async (club) => {
  const { game, page } = await atOrders(club, spring);
  await add(page, 'Army-1 holds.');
  await game.send('rome', 'Army-2 attacks Cisalpina.');
  await tap(page, 'Undo');
  await sees(page, 'Your sheet has changed meanwhile');
  await sees(list(page), 'Army-2 attacks Cisalpina.');
  await add(await tabAt(page, page.url()), 'Army-1 recruits.');
  await refocus(page);
  await sees(list(page), 'Army-1 recruits');
  await editAsText(page);
  assert.deepEqual((await wholeText(page).inputValue()).trim().split('\n'), await stored(game));
}, refusals);

for (const javaScriptEnabled of [true, false]) {
  browserTest(`a stale or hopeless text wipes nothing, with JavaScript ${javaScriptEnabled}`, async (club) => {
    const { game, page } = await atOrders(club, spring, { javaScriptEnabled });
    await editAsText(page, 'Army-1 holds.');
    await game.send('rome', 'Army-2 attacks Cisalpina.');
    await press(page, 'Replace the sheet');
    await sees(page, 'It would take off your sheet: Army-2 attacks Cisalpina.');
    assert.equal(await wholeText(page).inputValue(), 'Army-1 holds.');
    await editAsText(page, 'Army-9 attacks Atlantis.');
    await press(page, 'Replace the sheet');
    await sees(page, 'Nothing was changed.');
    assert.deepEqual(await stored(game), ['Army-2 attacks Cisalpina.']);
    await editAsText(page, 'Army-1 holds.');
    await press(page, 'Replace the sheet');
    assert.deepEqual(await stored(game), ['Army-1 holds.']);
  }, refusals);
}

browserTest('a question of the game is answered with its example', async (club) => {
  const hand = ['plague', 'storm', 'good-harvest', 'famine', 'treachery', 'good-harvest'];
  const { page } = await atOrders(club, { ...spring, factions: { rome: { hand } } });
  await sees(page, 'Which do you discard?');
  await page.getByRole('button', { name: 'Discard Plague.' }).click();
  await tap(page, 'Add');
  await sees(list(page), /discard.*Plague/i);
});

browserTest('a deadline set in New York is read in Tokyo', async (club) => {
  const { game, page } = await atOrders(club, spring, { timezoneId: 'Asia/Tokyo' });
  const desk = await club.open({ timezoneId: 'America/New_York' });
  await game.signIn(desk, 'coordinator', 'desk');
  await desk.getByLabel('Day and time (America/New York)').fill('2036-07-10T23:30');
  await desk.getByRole('button', { name: 'Set', exact: true }).click();
  await sees(desk, /10 Jul.*23:30/);
  await page.reload();
  await sees(page, /11 Jul.*12:30/);
});

browserTest('a script in a name or an order shows as text', async (club) => {
  const script = '</textarea>"><script>console.error(1)</script><img src=x>';
  const game = club.campaign({ name: script, position: spring });
  const page = await club.open();
  await game.signIn(page, 'rome', 'orders');
  const order = `Army-1 attacks ${script}`;
  await box(page).fill(order);
  await sees(page.locator('#preview'), '<script>');
  await tap(page, 'Add');
  await sees(page, 'Nothing was changed');
  assert.equal(await box(page).inputValue(), order);
  for (const url of [page.url(), club.url, game.link('gaul')]) {
    await page.goto(url);
    await sees(page, script);
    assert.equal(await page.locator('img[src=x], body script:not([type])').count(), 0);
  }
}, refusals);

browserTest('a first visit to the order page is under 150 KB, and a second fetches no asset', async (club) => {
  const { game, page: signedIn } = await atOrders(club, spring);
  const page = await club.open({ storageState: await signedIn.context().storageState() });
  const visit = async () => {
    await page.goto(game.url('rome', 'orders'), { waitUntil: 'networkidle' });
    return page.evaluate(() => performance.getEntries().filter((entry) => entry.transferSize)
      .map(({ name, transferSize }) => ({ name, transferSize })));
  };
  const first = await visit();
  const bytes = first.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`A first visit takes ${bytes} bytes in ${first.length} requests.`);
  assert.ok(first.length > 3 && bytes < 150_000, JSON.stringify(first));
  assert.deepEqual((await visit()).filter(({ name }) => name.includes('/assets/')), []);
});
