// A battle's result form, which adds up what has been tapped.

/**
 * What has been tapped or typed within an element.
 * @param {Element} within
 * @param {string} [only]
 */
function lostIn(within, only = 'input') {
  const given = [...within.querySelectorAll('input')].filter((input) => input.matches(only) && (input.checked || input.type === 'number'));
  return given.reduce((sum, input) => sum + Number(input.value), 0);
}

/** @param {Element} side */
function lossesOf(side) {
  const inPoints = side.querySelector('[data-in-points]') !== null;
  const lost = lostIn(side, inPoints ? '[data-in-points]' : 'input');
  const unit = inPoints ? 'points' : (side.getAttribute('data-lost-in') ?? '');
  return `${side.getAttribute('data-side')} lost ${lost} ${lost === 1 ? unit.replace(/s$/, '') : unit}.`;
}

/**
 * A side as the scorer takes it.
 * @param {Element} side
 */
function armyOf(side) {
  const rows = [...side.querySelectorAll('.loss')].map((row) => {
    const stands = Number(row.getAttribute('data-stands'));
    const left = stands - lostIn(row);
    return { kind: row.getAttribute('data-scores-as'), points: Number(row.getAttribute('data-points')), stands, left };
  });
  /** @param {(row: typeof rows[number]) => boolean} counts */
  const pointsOf = (counts) => rows.filter(counts).map((row) => row.points);
  return {
    name: side.getAttribute('data-side'),
    units: rows.filter((row) => row.kind === 'unit').length,
    destroyed: pointsOf((row) => row.kind === 'unit' && row.left === 0),
    one_stand: pointsOf((row) => row.stands === 3 && row.left === 1),
    characters: pointsOf((row) => row.kind !== 'unit' && row.left === 0),
    general_slain: rows.some((row) => row.kind === 'general' && row.left === 0),
  };
}

let scoresAsked = 0;

async function score() {
  const scorer = document.querySelector('[data-scorer]');
  if (!scorer) return;
  const mine = ++scoresAsked;
  const body = JSON.stringify({ sides: [...document.querySelectorAll('[data-side]')].map(armyOf) });
  const answer = await fetch(scorer.getAttribute('data-scorer') ?? '', { method: 'POST', body })
    .then((response) => response.json())
    .catch(() => null);
  if (mine === scoresAsked) scorer.querySelector('span')?.replaceChildren(answer?.words ?? 'The server cannot be reached.');
}

function addUp() {
  score();
  document.querySelector('[data-sum]')?.replaceChildren([...document.querySelectorAll('[data-side]')].map(lossesOf).join(' '));
}

document.querySelector('form.result')?.addEventListener('change', addUp);
if (document.querySelector('form.result .kept')) addUp();

// A second tap on a name brings the unit back.
for (const row of document.querySelectorAll('.loss')) {
  row.querySelector('.loser')?.addEventListener('click', (event) => {
    if (!row.querySelector('[data-all]:checked')) return;
    event.preventDefault();
    row.querySelector('input')?.click();
  });
}
