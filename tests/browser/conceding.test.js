// Conceding a battle on its page, and answering a concession there.

import assert from 'node:assert/strict';
import { pageOf } from './game_pages.js';
import { audit, browserTest, sees } from './harness.js';
import { atWar, press } from './tabletop.js';

browserTest('the battle page asks before it concedes, and the other side confirms', async (club) => {
  const game = club.campaign({ position: atWar, seed: 1 });
  const carthage = await pageOf(club, game, 'carthage', 'battles/b1', { width: 390 });
  assert.ok(!(await carthage.getByRole('button', { name: 'Yes, concede it' }).isVisible()));
  await carthage.getByText('Concede the battle').click();
  await audit(carthage);
  await press(carthage, 'Yes, concede it');
  await sees(carthage, 'Conceded by Carthage');
  assert.equal(await carthage.getByText('Concede the battle', { exact: true }).count(), 0);

  const onlooker = await pageOf(club, game, 'hispania', 'battles/b1');
  assert.doesNotMatch(await onlooker.content(), /conce[ds]/i);

  const rome = await pageOf(club, game, 'rome', 'battles/b1');
  await sees(rome.getByRole('link', { name: 'Report the result' }), 'Report the result');
  await press(rome, 'Confirm the concession');
  await sees(rome, 'Carthage conceded the battle of Syracuse to Rome, and lost 1 CU.');
});
