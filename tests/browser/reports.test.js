import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { audit, browserTest, sees, widths } from './harness.js';

async function afterOneTurn(club) {
  const position = { turn: '250bc-spring', territories: { belgica: { owner: 'gaul' } }, factions: { rome: { hand: ['plague'] } } };
  const game = club.campaign({ name: '<script>alert(1)</script>', position, seed: 7 });
  await game.send('rome', 'Army-1 moves to Umbria. Discard Plague.');
  await game.send('gaul', 'Army-1 moves to Belgica.');
  await game.resolve();
  return game;
}

for (const width of widths) {
  browserTest(`reports and standings, at ${width} px`, async (club) => {
    const game = await afterOneTurn(club);
    const page = await club.open({ width, dark: width < 600 });
    await game.signIn(page, 'rome', 'reports');
    assert.deepEqual(await page.locator('.report').last().locator('h3').allTextContents(), ['Your news', 'Elsewhere']);

    const report = await game.api('rome', 'GET', '/reports/250bc-spring');
    const roll = report.events.find(({ text, rolls }) => text.startsWith("Rome's Army-1") && rolls.length > 0);
    const entry = page.locator('.own li', { hasText: /needed \d+ or less and rolled [^:]+/.exec(roll.text)[0] });
    assert.match(roll.text, /needed \d+ or less/);
    assert.deepEqual(await entry.getByRole('img').evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel))), roll.rolls[0].dice);
    assert.match(await entry.getByRole('link', { name: 'Rule' }).getAttribute('href'), /\/rome\/rules#moving$/);
    const [secret, commitment] = await page.locator('.seal dd').allTextContents();
    assert.equal(createHash('sha256').update(secret, 'hex').digest('hex'), commitment);
    await audit(page);

    await page.goto(game.url('rome', 'standings'));
    assert.match(await page.locator('.standings tbody tr').first().innerText(), /^1\s+Gaul\s+4\s+14\s/);
    assert.equal(await page.locator('.chart').count(), 3);
    await page.getByText('The figures').first().click();
    await sees(page.getByRole('region', { name: 'Territories after each turn' }), 'Spring, 250 BC');
  });
}

browserTest("a spectator's link shows the public news and map, and acts for no seat", async (club) => {
  const game = await afterOneTurn(club);
  await game.send('rome', 'Army-1 moves to Etruria.');
  const desk = await club.open();
  await game.signIn(desk, 'coordinator', 'desk');
  const page = await club.open({ width: 390 });
  await page.goto(await desk.getByLabel(/spectator/i).inputValue());
  await page.getByRole('main').getByRole('button').click();
  await page.waitForURL(game.url('spectator', 'map'));
  await sees(page, 'You are watching');
  assert.equal(await page.locator('.orders .order, [data-choices], form').count(), 0);
  assert.equal(await page.locator('.moves .move').count(), 2);
  await audit(page);

  await page.goto(game.url('spectator', 'reports/250bc-spring'));
  await sees(page, "Rome's Army-1 moved to Umbria");
  assert.doesNotMatch(await page.content(), /Plague/);
  assert.match(await (await desk.request.get(game.url('coordinator', 'map.svg'))).text(), /&#60;script&#62;alert/);
  for (const leaf of ['map', 'map.png', 'reports']) assert.equal((await page.request.get(game.url('rome', leaf))).status(), 403);
  assert.equal((await page.request.get(game.url('spectator', 'reports/250bc-fall'))).status(), 404);
});
