import assert from 'node:assert/strict';
import { audit, browserTest, sees } from './harness.js';

const cards = { syria: 'ace of spades', egypt: 'king of spades', pontus: 'queen of spades', roma: 'jack of spades' };
const position = {
  neutral: 'carthage numidia macedonia thermopylai athenai korinthos sparta pergamon bithynia galatae cappadocia parthia'.split(' '),
  factions: Object.fromEntries(Object.entries(cards).map(([nation, card]) => [nation, { card }])),
};

function tap(page, name) {
  return page.getByRole('button', { name }).first().click();
}

browserTest('a season is played from the convention desk, with an undo, and the projector follows', async (club) => {
  const game = club.campaign({ rules: 'rome-expands', position, seed: 1, flags: ['--preset', 'convention'] });
  const desk = await club.open();
  await game.signIn(desk, 'coordinator', 'play/convention');
  const wall = await club.open();
  await game.signIn(wall, 'coordinator', 'play/projector');
  await sees(wall, 'Syria to move');

  await tap(desk, /^Attack Pontus/);
  await sees(wall, "Pontus to answer Syria's attack");
  await tap(desk, /^Undo/);
  await tap(desk, 'Undo it');
  await sees(wall, 'Syria to move');
  assert.deepEqual((await game.api('roma')).state.factions.syria.wars, []);

  await tap(desk, /^Attack Egypt/);
  await tap(desk, /^Give battle/);
  await sees(wall, 'Syria fights Egypt in Egypt');
  await desk.getByText('Treaties, passage and prestige battles').click();
  const talks = desk.locator('form:has([name="f.what"])');
  await talks.locator('[name="f.nation"]').selectOption('Pontus');
  await talks.locator('[name="f.other"]').selectOption('Egypt');
  await talks.getByRole('button').click();
  await sees(wall, 'Pontus and Egypt agreed on an alliance');
  await sees(desk, /(Pontus and Egypt|Egypt and Pontus) are allied/);
  await tap(desk, /^Armenia/);
  await sees(desk, 'Roma to move');
  await tap(desk, /^Hold/);
  await tap(desk, /^Send a contingent to Egypt/);

  await desk.getByRole('link', { name: 'Battle sheet' }).click();
  await sees(desk, 'Contingent for Egypt');
  await audit(desk);
  await desk.goto(game.url('coordinator', 'play/convention'));
  await desk.getByLabel('Outcome').selectOption('Syria won');
  await desk.locator('[name="f.syria-lost"]').fill('12');
  await desk.locator('[name="f.egypt-lost"]').fill('4');
  await tap(desk, 'Report the result');
  await sees(desk, 'so it cannot have lost 12');
  await desk.locator('[name="f.syria-lost"]').fill('1');
  await tap(desk, 'Report the result');

  await wall.getByRole('heading', { name: 'Summer, year 1' }).waitFor();
  await wall.getByRole('row', { name: /^Syria 15$/ }).waitFor();
  await sees(wall, 'Spring, year 1: Syria won the battle in Egypt');
}, { errors: /status of 422/ });

browserTest('the projector has sixteen nations and its news on a screen of 1280 by 720', async (club) => {
  const game = club.campaign({ rules: 'rome-expands', seed: 1, flags: ['--preset', 'convention'] });
  for (let move = 0; move < 6; move++) await game.api('coordinator', 'POST', '/actions', { turn: 'year-1-spring', text: 'Take the default' });
  const wall = await club.open();
  await wall.setViewportSize({ width: 1280, height: 720 });
  await game.signIn(wall, 'coordinator', 'play/projector');
  assert.equal(await wall.locator('.news li').count(), 5);
  const news = await wall.locator('.news').boundingBox();
  assert.ok(news.y + news.height <= 720);
  assert.equal(await wall.locator('.game-page-body').evaluate((body) => body.scrollHeight - body.clientHeight), 0);
});

browserTest('a player on a phone leaves a standing answer, and attacks with one tap', async (club) => {
  const game = club.campaign({ rules: 'rome-expands', position, seed: 1 });
  const egypt = await club.open({ width: 390 });
  await game.signIn(egypt, 'egypt', 'play/nation');
  await egypt.getByText('Standing answers', { exact: true }).click();
  await egypt.getByLabel('When you are attacked').selectOption('Always give battle');
  await tap(egypt, 'Save the answers');
  await sees(egypt, 'Your standing answer');

  const syria = await club.open({ width: 390 });
  await game.signIn(syria, 'syria', 'play/nation');
  await tap(syria, /^Attack Egypt siege 33%/);
  await sees(egypt, 'Syria fights Egypt in Egypt');
});
