import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';

browserTest('a club of four is founded on its own part of the map', async (club) => {
  const page = await club.open();
  await page.goto(/http\S+\/admin\/\w+/.exec(club.printed)[0]);
  await page.getByRole('button', { name: 'Sign in as admin' }).click();
  const size = page.getByLabel('Number of players');
  const ticked = () => page.locator('[name="plays"]:checked').evaluateAll((ticks) => ticks.map((tick) => tick.value));
  const start = () => page.getByRole('button', { name: 'Start the campaign' }).click();
  await page.getByLabel('Name of the campaign').fill('Thursday Club');
  assert.ok(await page.getByRole('radio', { name: 'Club' }).isChecked());
  assert.equal(await size.inputValue(), '8');

  await size.selectOption('2');
  assert.deepEqual(await ticked(), ['carthage', 'rome']);
  await page.getByRole('checkbox', { name: 'Rome', exact: true }).uncheck();
  assert.equal(await size.inputValue(), '');
  await start();
  await sees(page, 'A campaign needs at least two factions.');

  await size.selectOption('4');
  assert.match(await page.getByLabel('Territories needed to win').getAttribute('placeholder'), /^\d+ \(for 4 players\)$/);
  await page.getByLabel('Last day of play').fill('2020-01-31');
  await start();
  await sees(page, '“Last day of play” is 2020-01-31, which is in the past.');
  assert.deepEqual(await ticked(), ['carthage', 'gaul', 'hispania', 'rome']);
  await audit(page);
  await page.getByLabel('Last day of play').fill('2099-01-31');
  await start();
  await sees(page, '0 of 4');

  await page.goto(page.url().replace(/desk.*/, 'map'));
  const drawn = (place) => page.locator(`.place[data-place="${place}"]`).count();
  assert.deepEqual([await drawn('italia'), await drawn('syria'), await drawn('aegean-sea')], [1, 0, 0]);

  await page.goto(`${club.url}/new?rules=ardmere`);
  await page.getByLabel('Name of the campaign').fill('Wardstones');
  await size.selectOption('3');
  assert.deepEqual(await ticked(), ['emberkin', 'fenfolk', 'thornguard']);
  await start();
  await sees(page, 'Moot, 301');
}, { errors: /status of 422/ });
