// Agreeing a date and a raid by taps, and correcting and withdrawing a report.

import assert from 'node:assert/strict';
import { pageOf } from './game_pages.js';
import { audit, browserTest, sees } from './harness.js';
import { atWar, press } from './tabletop.js';

browserTest('a battle goes from a tap on a club night to the list of those that are finished', async (club) => {
  const game = club.campaign({ position: atWar, seed: 1, flags: ['--option', 'club_nights=Tuesdays'] });
  const rome = await pageOf(club, game, 'rome', 'battles/b1', { width: 390 });
  const night = rome.getByRole('button', { name: /^Tuesday/ }).nth(1);
  const day = (await night.getAttribute('value')) ?? '';
  await audit(rome);
  await night.click();
  await sees(rome, 'Rome proposes Tuesday');
  const carthage = await pageOf(club, game, 'carthage', 'battles/b1', { width: 390 });
  await press(carthage, 'Accept the date');
  await sees(carthage, 'To be fought on Tuesday');

  await carthage.goto(game.url('carthage', 'fixtures'));
  await sees(carthage, 'Rome attacks Carthage');
  await audit(carthage);
  const feed = await fetch((await carthage.getByRole('link', { name: 'your calendar feed' }).getAttribute('href')) ?? '');
  assert.ok((await feed.text()).includes(`DTSTART;VALUE=DATE:${day.replaceAll('-', '')}`));

  const report = async (page, seat, outcome) => {
    await page.goto(game.url(seat, 'battles/b1/result'));
    await page.getByLabel(outcome).check();
    await press(page, 'Send the result');
  };
  await report(rome, 'rome', 'A draw');
  await report(rome, 'rome', 'Rome won');
  await sees(rome, 'You correct your report');
  await report(carthage, 'carthage', 'Carthage won');
  await sees(carthage, 'As Carthage reports it');
  await audit(carthage);
  await press(carthage, 'Withdraw your report');
  await press(carthage, 'Confirm the result');
  await carthage.goto(game.url('carthage', 'battles'));
  await sees(carthage, 'Rome won the battle of Syracuse on the table.');
});

browserTest('a raid is agreed, reported and confirmed on the pages', async (club) => {
  const game = club.campaign({ position: { turn: '250bc-spring' }, flags: ['--preset', 'club'] });
  const rome = await pageOf(club, game, 'rome', 'battles', { width: 390 });
  await rome.getByLabel('Against whom?').selectOption('Gaul');
  await audit(rome);
  await press(rome, 'Challenge to a raid');
  const gaul = await pageOf(club, game, 'gaul', 'battles');
  await press(gaul, 'Accept the raid');
  await gaul.getByRole('link', { name: 'Open the sheet' }).click();
  await sees(gaul, 'Each side picks a fresh force of 1000 points.');
  await audit(gaul);
  await gaul.getByRole('link', { name: 'Report the result' }).click();
  await gaul.getByLabel('Gaul won').check();
  await press(gaul, 'Send the result');
  await rome.goto(game.url('rome', 'battles/r1'));
  await press(rome, 'Confirm the result');
  await sees(rome, 'and gained 1 RP');
});
