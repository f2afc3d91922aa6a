// A battle between armies of points, and one between lists of a club's own.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pageOf } from './game_pages.js';
import { audit, browserTest, sees } from './harness.js';
import { press } from './tabletop.js';

const position = {
  turn: '250bc-spring',
  territories: { syracuse: { owner: 'carthage' } },
  armies: [
    { faction: 'rome', name: 'Army-1', at: 'syracuse', cu: 8, came_from: 'bruttium' },
    { faction: 'carthage', name: 'Army-1', at: 'syracuse', cu: 5 },
  ],
  battles: [{ id: 'b1', at: 'syracuse', attacker: 'rome', defender: 'carthage', attacker_side: { support: 200 } }],
};

/** 250 BC with no lists, or with the one list of a sheet for every faction. */
function campaignWith(club, sheet) {
  const rules = path.join(club.folder, sheet ? 'lists' : 'points');
  club.cursus('rules', 'export', '250bc', rules);
  fs.rmSync(path.join(rules, 'lists.json'));
  if (sheet) fs.writeFileSync(path.join(rules, 'lists.csv'), sheet);
  const file = path.join(rules, 'factions.json');
  const factions = JSON.parse(fs.readFileSync(file, 'utf8'), (key, value) => (key === 'list' ? sheet && 'orcs' : value));
  fs.writeFileSync(file, JSON.stringify(factions));
  return club.campaign({ rules, position, seed: 1 });
}

browserTest('points lost are typed, and a club’s own columns are on the sheet', async (club) => {
  const game = campaignWith(club);
  const page = await pageOf(club, game, 'rome', 'battles/b1', { width: 390 });
  await sees(page, 'Rome picks 1800 points');
  await sees(page, '1000 of its own and 200 of militia');
  await audit(page);
  await page.getByRole('link', { name: 'Report the result' }).click();
  await page.getByLabel('Rome won').check();
  await page.getByLabel('Points that Rome lost').fill('1050');
  await page.getByLabel('Points that Carthage lost').fill('650');
  await page.getByLabel('Points that Carthage lost').blur();
  await sees(page, 'Rome lost 1050 points. Carthage lost 650 points.');
  await audit(page);
  await press(page, 'Send the result');
  await game.signIn(page, 'carthage', 'battles/b1');
  await sees(page, 'Rome lost 1050 points (which costs 4 CU). Carthage lost 650 points (which costs 2 CU).');
  await press(page, 'Confirm the result');
  const { armies } = (await game.api('rome')).state;
  assert.equal(armies.find(({ faction }) => faction === 'rome').cu, 4);

  const orcs = campaignWith(club, 'List,Unit,Kind,Points,Stands,Fight\nOrcs,Mob,Rabble,200,24,4+\n');
  await orcs.signIn(page, 'rome', 'battles/b1');
  await sees(page, 'Rabble, Fight 4+');
  await page.getByRole('link', { name: 'Report the result' }).click();
  await page.getByLabel('Rome won').check();
  await page.locator('[name="lost/carthage/u1"]').fill('13');
  await page.locator('[name="lost/carthage/u2"]').fill('12');
  await audit(page);
  await press(page, 'Send the result');
  await sees(page, '13 stands of Mob u1 (it is lost) and 12 stands of Mob u2 (it regroups)');
});
