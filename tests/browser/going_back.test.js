import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';

const press = (page, name) => page.getByRole('button', { name }).first().click();
const position = {
  turn: '250bc-summer',
  territories: { syracuse: { owner: 'gaul' }, etruria: { owner: 'gaul' }, umbria: { owner: 'gaul' } },
  armies: [
    { faction: 'rome', name: 'Army-1', at: 'bruttium', cu: 6 },
    { faction: 'carthage', name: 'Army-1', at: 'bruttium', cu: 5 },
  ],
  battles: [{ id: 'b1', at: 'bruttium', attacker: 'rome', defender: 'carthage' }],
};

browserTest('ending and undoing each say first what they will do', async (club) => {
  const game = club.campaign({ position, seed: 1 });
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'coordinator', 'desk/powers/end');
  await sees(page, 'Gaul would win.');
  await sees(page, 'The battle at Bruttium (Rome against Carthage) is still open');
  await audit(page);
  await page.getByLabel('Your reason').fill('The club agreed');
  await press(page, 'End the campaign');
  await sees(page, 'The coordinator ended the campaign.');
  await game.api('rome', 'GET', '/export');

  await page.goto(game.url('coordinator', 'desk/powers/rewind'));
  await sees(page, 'hands and treasuries have been shown');
  await page.goto(game.url('coordinator', 'desk'));
  await press(page, 'Undo the last entry');
  await sees(page, 'hands and treasuries have been shown');
  await sees(page, 'All dice are new');
  assert.equal((await game.api('rome')).over, true);
  await audit(page);
  await page.getByLabel('Your reason').fill('One more year');
  await press(page, 'Undo it');
  await sees(page, 'Undone');
  assert.equal((await game.api('rome', 'GET', '/log')).log.at(-1).reason, 'One more year');
});

browserTest('a date is skipped with the reason that was typed', async (club) => {
  const game = club.campaign({ seed: 1 });
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'coordinator', 'desk/calendar');
  await page.getByLabel('Reason').fill('Half of us are at a show');
  await press(page, 'Skip');
  await sees(page, 'Restore');
  assert.equal((await game.api('rome', 'GET', '/log')).log.at(-1).reason, 'Half of us are at a show');
});
