// Positions and steps that the tests of armies, cards and battles share.

export const atWar = {
  turn: '250bc-spring',
  factions: { rome: { hand: ['plague', 'good-harvest', 'throwing-off-the-yoke'] }, hispania: { hand: ['storm'] } },
  territories: { syracuse: { owner: 'carthage' }, bruttium: { owner: 'rome' } },
  armies: [
    {
      faction: 'rome', name: 'Army-1', at: 'syracuse', cu: 3,
      units: [
        { id: 'u1', type: 'Legion', name: 'Victrix', xp: 6, wins: 3, honour: 'Swift', offered: 'Fierce' },
        { id: 'u2', type: 'Raw Legion', xp: 5, wins: 2, losses: 1, rewards_due: 1 },
        ...['Legion', 'Cavalry', 'Skirmishers', 'Leader'].map((type, index) => ({ id: `u${index + 3}`, type })),
      ],
    },
    { faction: 'rome', name: 'Army-2', at: 'italia', cu: 5 },
    {
      faction: 'carthage', name: 'Army-1', at: 'syracuse', cu: 2,
      units: ['Infantry', 'Infantry', 'Veterans', 'Skirmishers'].map((type, index) => ({ id: `u${index + 1}`, type })),
    },
  ],
  fleets: [
    { faction: 'rome', name: 'Fleet-1', at: 'ionian-sea', cu: 4 },
    { faction: 'gaul', name: 'Fleet-1', at: 'ionian-sea', cu: 2 },
  ],
  battles: [
    { id: 'b1', at: 'syracuse', attacker: 'rome', defender: 'carthage' },
    { id: 'b2', at: 'ionian-sea', attacker: 'rome', defender: 'gaul' },
  ],
};

/** Two armies of 10 CU. `types` are Carthage's units, if they are not to be mustered. */
export function greatBattle(types) {
  const honours = ['Hardy', 'Drilled', 'Swift', 'Steadfast', 'Fierce', 'Unyielding'];
  const units = types?.map((type, index) => ({ id: `u${index + 1}`, type, honour: honours[index] }));
  return {
    turn: '250bc-spring',
    territories: { syracuse: { owner: 'carthage' } },
    armies: [
      { faction: 'gaul', name: 'Army-1', at: 'syracuse', cu: 10 },
      { faction: 'carthage', name: 'Army-1', at: 'syracuse', cu: 10, units },
    ],
    battles: [{ id: 'b1', at: 'syracuse', attacker: 'gaul', defender: 'carthage' }],
  };
}

export async function seated(club, position, seat, leaf, options) {
  const game = club.campaign({ position, seed: 1 });
  const page = await club.open(options);
  await game.signIn(page, seat, leaf);
  return { game, page };
}

/** Presses a form's button, and waits for the page that answers. */
export async function press(page, name) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name }).click()]);
}
