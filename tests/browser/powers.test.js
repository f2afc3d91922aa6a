import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';

const position = { turn: '250bc-spring' };

/** Opens a form by the links that lead to it from the desk, and gives the reason. */
async function open(page, game, ...links) {
  await page.goto(game.url('coordinator', 'desk'));
  for (const name of links) await page.getByRole('link', { name, exact: true }).click();
  await page.getByLabel('Your reason').fill('The club agreed');
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

browserTest('a coordinator mends a campaign from a phone', async (club) => {
  const game = club.campaign({ position, seed: 1 });
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'coordinator');

  await open(page, game, 'Amend the position', 'A force');
  await page.getByLabel('Force').selectOption('rome/Army-1');
  await page.getByLabel('CU 0 removes it').fill('60');
  await press(page, 'Amend');
  await sees(page.getByRole('alert'), 'not 60');
  await audit(page);
  await page.getByLabel('CU 0 removes it').fill('4');
  await press(page, 'Amend');
  await sees(page, "Rome's Army-1 now has 4 CU");
  await audit(page);

  await open(page, game, "Enter a player's orders");
  await page.getByLabel('Faction').selectOption('rome');
  await page.getByLabel('Their orders').fill('Army-1 attacks Bruttium.');
  await press(page, 'Read them back first');
  await sees(page, 'Army-1 attacks Bruttium with 4 CU');
  assert.equal((await game.api('rome', 'GET', '/orders')).revision, 0);
  await press(page, 'Enter the orders');
  await sees(page, "entered this turn's orders for Rome");

  await open(page, game, 'Change an option');
  await page.getByLabel('Game years to play').fill('2');
  await press(page, 'Change');
  await sees(page, 'The option “Game years to play” is now 2 (it was none).');

  await open(page, game, 'Preview the turn');
  await press(page, 'Preview, and tell the players');
  await sees(page, 'as it might go');
  await audit(page);

  await game.resolve();
  await page.goto(game.url('coordinator', 'desk'));
  await press(page, 'Undo the last entry');
  await press(page, 'Undo it');
  await sees(page, 'Undone');
  await game.resolve();
  await open(page, game, 'Rewind a turn');
  await press(page, 'Rewind');
  await sees(page, 'rewound the campaign to just before the resolution of Spring, 250 BC');
  assert.equal((await game.api('rome', 'GET', '/orders')).orders.length, 1);

  await open(page, game, 'End the campaign');
  await press(page, 'End the campaign');
  await open(page, game, 'Archive the campaign');
  await press(page, 'Archive');
  await sees(page, 'archived the campaign');
}, { errors: /status of 422/ });

browserTest('a newcomer takes over a seat, tries its orders, and is handed the desk', async (club) => {
  const game = club.campaign({ position, seed: 1 });
  await game.resolve();
  await game.send('rome', 'Army-1 attacks Bruttium.');
  const desk = await club.open();
  await game.signIn(desk, 'coordinator');
  await open(desk, game, 'Replace a player');
  await desk.getByLabel('Faction').selectOption('rome');
  await desk.getByLabel("The newcomer's name").fill('Ben');
  await press(desk, 'Replace the player');

  const page = await club.open({ width: 390 });
  await page.goto(await desk.getByLabel('Link for Rome').inputValue());
  await page.getByRole('main').getByRole('button').click();
  await sees(page, 'The last player had sent these orders');
  await audit(page);
  await page.goto(game.url('rome', 'sandbox'));
  await page.getByText('Gaul', { exact: true }).click();
  await page.getByLabel('Guessed orders for Gaul').fill('Army-1 holds.');
  const tried = async (button) => {
    await Promise.all([page.waitForEvent('load'), press(page, button)]);
    return page.locator('#outcome').innerText();
  };
  const outcome = await tried('Try it');
  assert.match(outcome, /Army-1 (attacked|did not attack) Bruttium/);
  await audit(page);
  assert.equal(await tried('Keep these dice'), outcome);
  await press(page, 'Take to my orders');
  await page.waitForURL(game.url('rome', 'orders/check'));
  await press(page, 'Replace the sheet');
  await page.waitForURL(game.url('rome', 'orders'));
  await press(page, 'Ready');
  await sees(page, 'You are ready.');
  assert.ok(!(await game.api('gaul')).waiting_for.includes('rome'));

  await open(desk, game, 'Erase a name');
  await desk.getByLabel('Person').selectOption('Rome: Ben');
  await press(desk, 'Erase');
  await sees(desk, 'erased the name and address of the holder of the seat of Rome');
  await open(desk, game, 'Hand over the desk');
  await press(desk, 'Hand over the desk');
  await page.goto(await desk.getByLabel('Link for the new coordinator').inputValue());
  await page.getByRole('main').getByRole('button').click();
  await page.waitForURL(game.url('coordinator', 'desk'));
});
