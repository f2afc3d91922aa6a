import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';

const press = (page, name) => page.getByRole('button', { name }).click();

for (const width of widths) {
  browserTest(`a stranger plays alone against seven bots, at ${width} px`, async (club) => {
    const page = await club.open({ width });
    await page.goto(club.url);
    await audit(page);
    await page.getByRole('link', { name: 'Try it alone against seven bots' }).click();
    await audit(page);
    await press(page, 'Rome');
    await press(page, 'Ask the bot for a draft');
    await sees(page.locator('.sheet'), /^Build /);
    await audit(page);
    await press(page, 'Play the turn');
    await sees(page, 'The turn is played');
    await page.getByRole('link', { name: 'Orders', exact: true }).click();
    await sees(page, 'Orders for Spring, 250 BC');
    await sees(page, 'No orders yet');
    await page.getByLabel('Write an order').fill('Army-9 holds.');
    await press(page, 'Play the turn');
    await sees(page, 'What is in the box is not on your sheet');
  }, { errors: /status of 422/ });
}

browserTest('a coordinator gives the bot a seat from the desk', async (club) => {
  const game = club.campaign();
  const page = await club.open({ javaScriptEnabled: false });
  await game.signIn(page, 'coordinator', 'desk');
  await page.locator('#bots').getByLabel('Gaul').check();
  await page.getByLabel('It stands in for a silent player').selectOption('2');
  await press(page, 'Save the bot’s part');
  await sees(page, "The bot's part is saved");
  const roster = await game.api('rome', 'GET', '/bots');
  assert.deepEqual([roster.seats, roster.stand_in_after], [['gaul'], 2]);
});

browserTest('the odds page answers', async (club) => {
  const page = await club.open({ width: 390 });
  await page.goto(new URL('tools/odds', club.url).href);
  await page.getByRole('button', { name: 'Work it out' }).first().click();
  await sees(page, '70.9%');
  await audit(page);
});
