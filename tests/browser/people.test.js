import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';
import { atWar, press } from './tabletop.js';

for (const width of widths) {
  browserTest(`the desk marks the bot's seats and changes an address, at ${width} px`, async (club) => {
    const bots = ['gaul', 'ptolemy', 'seleucus', 'hispania', 'macedonia', 'indo-egyptians'];
    const flags = ['--player', 'rome=ann@exmaple.org', ...bots.flatMap((seat) => ['--bot', seat])];
    const game = club.campaign({ position: atWar, flags });
    const page = await club.open({ width });
    await game.signIn(page, 'coordinator', 'battles/b1');
    await sees(page, 'it cannot be a deputy');
    await audit(page);

    await page.goto(game.url('coordinator', 'desk'));
    assert.equal(await page.getByText('The bot plays it').count(), bots.length);
    assert.equal(await page.getByLabel('Link for Gaul').count(), 0);
    await page.getByRole('link', { name: 'Change an address' }).click();
    await page.getByLabel('Seat').selectOption('Rome: ann@exmaple.org');
    await page.getByLabel('The right address').fill('ann@example.org');
    await page.getByLabel('Your reason').fill('A slip');
    await audit(page);
    await press(page, 'Change the address');
    await sees(page, 'changed the mail address of the seat of Rome');
    await page.goto(game.url('coordinator', 'desk'));
    await sees(page, 'ann@example.org');
  });
}
