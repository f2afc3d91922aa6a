import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
async function written(page, sentences) {
  for (const sentence of sentences) await sees(page.locator('.sheet'), sentence);
  assert.deepEqual(await page.locator('.sheet b').allInnerTexts(), sentences);
}

function tap(page, selector) {
  const spot = page.locator(selector).first();
  return page.viewportSize().width < 600 ? spot.tap() : spot.click();
}
const tapForce = (page, force) => tap(page, `.counter.own[data-force="${force}"]`);
const tapPlace = (page, place) => tap(page, `.label[data-place="${place}"] text`);

for (const width of widths) {
  browserTest(`a season is ordered by tapping, at ${width} px`, async (club) => {
    const position = {
      turn: '250bc-spring',
      garrisons: [{ faction: 'rome', at: 'umbria', cu: 2 }],
      fleets: [{ faction: 'rome', name: 'Fleet-1', at: 'tyrrhenian-sea', cu: 3 }],
    };
    const game = club.campaign({ position });
    const page = await club.open({ width });
    await game.signIn(page, 'rome', 'orders');

    await tapForce(page, 'Army-1');
    const lit = (kind) => page.locator(kind).evaluateAll((all) => all.map((target) => target.dataset.to).sort());
    assert.deepEqual(await lit('.target:not(.by-sea)'), ['bruttium', 'etruria', 'umbria']);
    assert.ok((await lit('.target.by-sea')).includes('sardinia'));
    await audit(page);
    await tapPlace(page, 'bruttium');
    await written(page, ['Army-1 attacks Bruttium.']);
    await page.locator('.orders .order').waitFor({ state: 'attached' });

    for (const action of ['Hold', 'Italia']) {
      await tapForce(page, 'garrison-umbria');
      await press(page, action);
      await sees(page.locator('.sheet'), action === 'Hold' ? /garrison of Umbria holds/ : /moves to Italia/);
    }
    await press(page, 'Fleet-1');
    await press(page, 'Hold');
    await tapForce(page, 'Army-1');
    await tapPlace(page, 'sardinia');
    await written(page, ['Fleet-1 transports Army-1 to Sardinia.', 'The garrison of Umbria moves to Italia.']);
    await page.locator('.orders .order[stroke-dasharray="12 6"]').waitFor({ state: 'attached' });

    const sheet = await game.api('rome', 'GET', '/orders');
    assert.deepEqual(sheet.orders.map(({ order }) => order.to), ['sardinia', 'italia']);
    await page.goto(game.url('rome', 'map'));
    assert.equal(await page.locator('.orders .order').count(), 2);
  });
}

browserTest('a council is ordered by tapping a land, and by keyboard', async (club) => {
  const game = club.campaign();
  const page = await club.open({ width: 390, dark: true });
  await game.signIn(page, 'rome', 'orders');
  await tapPlace(page, 'umbria');
  await press(page, 'Build a stronghold');
  await page.getByRole('button', { name: 'Army-2', exact: true }).press('Enter');
  await page.keyboard.press('Enter');
  await written(page, ['Build a stronghold in Umbria.', 'Build 1 CU for Army-2.']);
});
