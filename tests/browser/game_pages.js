// Campaigns and pages that the tests of stale answers and of kept entries share.

const cards = { syria: 'ace of spades', egypt: 'king of spades', pontus: 'queen of spades' };
const position = {
  neutral: 'roma carthage numidia macedonia thermopylai athenai korinthos sparta pergamon bithynia galatae cappadocia parthia'.split(' '),
  factions: Object.fromEntries(Object.entries(cards).map(([nation, card]) => [nation, { card }])),
};

export const convention = (club) => club.campaign({ rules: 'rome-expands', position, seed: 1 });

/** Syria fights Egypt, and the season waits for nothing else. */
export async function atOneBattle(club) {
  const game = convention(club);
  await game.act('syria', 'Attack Egypt');
  await game.act('egypt', 'Give battle');
  await game.act('pontus', 'Hold');
  return game;
}

/** The second scenario of the Second Punic War, in which both sides have glory. */
export async function withGlory(club) {
  const game = club.campaign({ rules: 'second-punic-war' });
  await game.act('rome', 'Rome captured a standard.');
  await game.act('rome', 'Rome won 6 to 1.');
  return game;
}

/** For a page that gets no live update, as on a phone that has been asleep. */
export const frozen = { live: false };

export async function pageOf(club, game, seat, leaf, { live = true, ...options } = {}) {
  const page = await club.open(options);
  if (!live) await page.route(/seen=/, (route) => route.fulfill({ status: 204 }));
  await game.signIn(page, seat, leaf);
  return page;
}
