import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';
import { atWar, greatBattle, press, seated } from './tabletop.js';

const row = (page, name) => page.getByRole('radiogroup', { name });
const view = (game, seat) => game.api(seat).then(({ state }) => state);

for (const width of widths) {
  browserTest(`a battle is reported by tapping, confirmed and written up, at ${width} px`, async (club) => {
    const { game, page } = await seated(club, atWar, 'rome', 'battles', { width });
    await audit(page);
    await page.getByRole('link', { name: 'Battle of Syracuse' }).click();
    await sees(page, 'Once a battle, it moves 5 cm further.');
    await sees(page, 'Militia');
    await audit(page);
    await page.getByRole('link', { name: 'Report the result' }).click();
    await page.getByLabel('Rome won').check();
    await row(page, 'Carthage Infantry u1:').getByText('Infantry').click();
    await row(page, 'Rome Legion u1:').getByText('Legion').click();
    await sees(page, 'Rome lost 3 stands.');
    await row(page, 'Rome Legion u1:').getByText('Legion').click();
    await row(page, 'Rome Raw Legion u2:').getByRole('radio', { name: '1', exact: true }).check();
    await sees(page, 'Rome lost 1 stand. Carthage lost 3 stands.');
    await sees(page, /Warmaster score. Rome wins by [1-9]\d+ victory points to 0./);
    await audit(page);
    await press(page, 'Send the result');
    await sees(page, 'The result, as Rome reports it');
    assert.equal(await page.getByRole('button', { name: 'Confirm' }).count(), 0);

    await game.signIn(page, 'carthage', 'battles/b1');
    await sees(page, 'Rome won. Rome lost 1 stand of Raw Legion u2 (it regroups). Carthage lost Infantry u1.');
    await sees(page, /Those losses score: Rome wins by [1-9]\d+ victory points to 0./);
    await audit(page);
    await page.getByRole('button', { name: 'Confirm the result' }).dblclick();
    await sees(page, 'Rome won the battle of Syracuse on the table.');
    const { armies, battles } = await view(game, 'carthage');
    assert.deepEqual(battles.map(({ id }) => id), ['b2']);
    assert.ok(!armies.find(({ faction }) => faction === 'carthage').units.some(({ id }) => id === 'u1'));

    const story = 'We held.\n\n<script>alert(1)</script> Army-2 attacks Bruttium.';
    await page.goto(game.url('rome', 'battles'));
    await page.getByRole('link', { name: 'Write the report' }).click();
    await page.getByLabel('Your report of the battle').fill(story);
    await audit(page);
    await press(page, 'Send it, and roll');
    await sees(page, /Rome rolled \d.* for Laurels/);
    await page.goto(game.url('spectator', 'battles/b1'));
    await sees(page, '<script>alert(1)</script> Army-2 attacks Bruttium.');
    assert.equal(await page.locator('main script').count(), 0);
    assert.equal((await game.api('rome', 'GET', '/orders')).revision, 0);
  });
}

browserTest('a dispute is corrected by the coordinator, with no JavaScript', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'battles/b1/result', { javaScriptEnabled: false });
  await page.getByLabel('Rome won').check();
  await row(page, 'Carthage Infantry u1:').getByText('Infantry').click();
  await press(page, 'Send the result');
  await game.signIn(page, 'carthage', 'battles/b1');
  await page.getByText('That is not what happened').click();
  await page.getByLabel('What is wrong with it?').fill('It was a <b>draw</b>.');
  await press(page, 'Dispute the result');
  await sees(page, 'It is disputed.');

  await game.signIn(page, 'coordinator', 'battles/b1');
  await sees(page, 'It was a <b>draw</b>.');
  await page.getByRole('link', { name: 'Correct it' }).click();
  assert.equal(await row(page, 'Carthage Infantry u1:').locator(':checked').inputValue(), '3');
  await page.getByLabel('A draw').check();
  await press(page, 'Send the ruling');
  await sees(page, /battle of Syracuse was drawn/i);
});

browserTest('a battle is put off, handed to a stand-in, disputed before a deputy, or rolled', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'battles/b1');
  await press(page, 'Put it off');
  await sees(page, 'Rome asked to put it off.');
  await page.getByLabel('Who fights it?').selectOption('Ptolemy');
  await press(page, 'Name the stand-in');
  await sees(page, 'Ptolemy stands in for Rome.');
  await game.signIn(page, 'coordinator', 'battles/b1');
  await page.getByLabel('Who rules?').selectOption('Gaul');
  await press(page, 'Name the deputy');
  await sees(page, 'Gaul rules on any dispute.');
  await game.act('ptolemy', 'Battle of Syracuse: Rome won.');
  await game.act('carthage', 'Dispute the result at Syracuse.');
  await game.signIn(page, 'gaul', 'battles/b1');
  await audit(page);
  await press(page, 'Uphold the result');
  await sees(page, 'Rome won the battle of Syracuse');

  await page.goto(game.url('gaul', 'battles/b2'));
  await sees(page, 'Ships are fielded 2 to 1.');
  await press(page, 'Roll it now');
  await sees(page, 'Gaul asked to roll it now.');
  await page.goto(game.url('rome', 'battles/b2'));
  await press(page, 'Roll it now');
  await sees(page, 'How it ended');
  assert.match(await page.getByRole('heading', { level: 1 }).innerText(), /^The battle of /);
  assert.deepEqual((await view(game, 'rome')).battles, []);
});

browserTest('a result that comes second is refused, and comes back as it was tapped', async (club) => {
  const { game, page } = await seated(club, atWar, 'rome', 'battles/b1/result');
  await page.getByLabel('A draw').check();
  await row(page, 'Rome Legion u1:').getByRole('radio', { name: '2', exact: true }).check();
  await game.act('carthage', 'Battle of Syracuse: Carthage won.');
  await press(page, 'Send the result');
  await sees(page.getByRole('alert'), 'has changed since your page showed it');
  assert.ok(await page.getByLabel('A draw').isChecked());
  assert.equal(await row(page, 'Rome Legion u1:').locator(':checked').inputValue(), '2');
  await page.getByRole('link', { name: 'See the result that is in' }).click();
  await sees(page, 'Carthage won.');
}, { errors: /status of 409/ });

browserTest('the sheet for two armies of 10 CU prints on one page', async (club) => {
  for (const position of [greatBattle(), greatBattle(Array(75).fill('Gallic Allies'))]) {
    const { page } = await seated(club, position, 'carthage', 'battles/b1');
    assert.ok((await page.locator('.sheet tbody tr').count()) > 55);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
    }
  }
});

browserTest('those who have no part in a battle see no roster, hand or result', async (club) => {
  const { game, page } = await seated(club, atWar, 'hispania', 'battles/b1', { width: 390 });
  await game.act('rome', 'Battle of Syracuse: Rome won. Rome lost u2.');
  await game.signIn(page, 'coordinator');
  const places = ['hispania', 'coordinator', 'spectator']
    .flatMap((seat) => ['battles', 'battles/b1', 'battles/b1/result'].map((leaf) => [seat, leaf]))
    .concat([['hispania', 'armies'], ['hispania', 'cards'], ['rome', 'armies'], ['rome', 'cards'], ['coordinator', 'cards']]);
  for (const [seat, leaf] of places) {
    await page.goto(game.url(seat, leaf));
    assert.doesNotMatch(await page.content(), /Victrix|Raw Legion|Swift|Plague|Rome won/, `${seat}/${leaf}`);
  }
  await page.goto(game.url('hispania', 'battles/b1'));
  await sees(page, 'Rome attacks Carthage');
}, { errors: /status of 403/ });
