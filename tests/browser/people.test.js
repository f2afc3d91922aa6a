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

browserTest('a seat is shared, its letters are in threads, and a coordinator who plays changes places', async (club) => {
  const game = club.campaign({ flags: ['--player', 'rome=ann@example.org', '--player', 'rome=ben@example.org'] });
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'coordinator', 'desk');
  await sees(page, 'ben@example.org');
  await page.getByRole('link', { name: 'Share a seat' }).click();
  await page.getByLabel('Seat').selectOption('The desk, as another coordinator');
  await page.getByLabel("The newcomer's name").fill('Di');
  await page.getByLabel('Your reason').fill('To share the work');
  await press(page, 'Add the person');
  const invitation = await page.getByLabel('Link for Di').inputValue();
  await audit(page);

  const di = await club.open({ width: 390 });
  await di.goto(invitation);
  await press(di, 'Open the desk');
  await game.signIn(di, 'gaul');
  await game.api('rome', 'POST', '/letters', { to: ['gaul', 'carthage'], text: 'Peace?' });
  await di.getByRole('link', { name: 'Switch to Desk' }).click();
  await di.getByRole('link', { name: 'Switch to Gaul' }).click();
  await di.getByRole('link', { name: 'Letters 1 unread' }).click();
  await sees(di.locator('.letter'), 'New');
  await audit(di);
  await di.getByRole('link', { name: 'Reply to all' }).click();
  await di.waitForURL(/to=rome/);
  await di.getByLabel('Your letter').fill('For a year.');
  await press(di, 'Send');
  assert.deepEqual(await di.locator('.thread .typed').allInnerTexts(), ['Peace?', 'For a year.']);
  assert.equal(await di.locator('.thread, .unread, .letter .badge').count(), 1);
  assert.deepEqual((await game.api('carthage', 'GET', '/letters')).letters[0].to, ['carthage', 'rome']);

  await page.getByRole('link', { name: 'Take out one who shares' }).click();
  await page.getByLabel('Person').selectOption('Coordinator: Di');
  await page.getByLabel('Your reason').fill('One is enough');
  await press(page, 'Take the person out');
  await di.reload();
  assert.equal(await di.getByRole('link', { name: 'Switch to Desk' }).count(), 0);
});

browserTest('the front page shows the map, and a visitor starts a game and deletes it', async (club) => {
  const page = await club.open({ width: 390 });
  await page.goto(club.url);
  assert.ok(await page.locator('.front img').evaluate((map) => map.naturalWidth > 0));
  await audit(page);
  await page.getByRole('link', { name: 'Try it alone' }).click();
  await press(page, 'Rome');
  await page.goto(club.url);
  await page.getByText('Delete this game').click();
  await press(page, 'Delete it');
  await sees(page, 'The game is deleted.');
  await sees(page, 'no seat in a campaign');
});
