import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';
import { add } from './sheet.js';

async function becomeAdmin(club, page) {
  await page.goto(/http\S+\/admin\/\w+/.exec(club.printed)[0]);
  await page.getByRole('button', { name: 'Sign in as admin' }).click();
  await sees(page, 'Name of the campaign');
}

const press = (page, name) => page.getByRole('button', { name }).click();

for (const width of widths) {
  browserTest(`a campaign is started and its first turn played, at ${width} px`, async (club) => {
    const desk = await club.open({ width });
    await becomeAdmin(club, desk);
    await desk.getByLabel('Name of the campaign').fill('Thursday Club');
    await desk.getByRole('radio', { name: 'Club' }).check();
    assert.equal(await desk.getByLabel('Territories needed to win').getAttribute('placeholder'), '15 (preset)');
    await desk.getByLabel('Player of Rome').fill('Ann');
    await desk.getByLabel('Mail address for Rome').fill('ann@example.org');
    await desk.getByRole('checkbox', { name: 'Gaul', exact: true }).uncheck();
    await audit(desk);
    await press(desk, 'Start the campaign');
    await sees(desk, 'Ann · ann@example.org');
    await sees(desk, '0 of 7');
    await audit(desk);

    const rome = await club.open({ width, dark: true });
    await rome.goto(await desk.getByLabel('Link for Rome').inputValue());
    await audit(rome);
    await press(rome, 'Play as Rome');
    await add(rome, 'Build 1 CU for Army-1.');

    await desk.reload();
    await sees(desk, '1 of 7');
    assert.equal(await desk.getByLabel('Link for Rome').count(), 0);
    assert.doesNotMatch(await desk.content(), /Build 1 CU/);
    await desk.getByRole('link', { name: 'Resolve the turn' }).click();
    await sees(desk, 'No orders have come from Carthage, Hispania');
    await audit(desk);
    await press(desk, 'Resolve now');
    await sees(desk, 'Council, 250 BC is resolved.');
    await rome.reload();
    await sees(rome, 'Orders for Spring, 250 BC');
  });
}

browserTest('a whole turn is played with JavaScript off', async (club) => {
  const page = await club.open({ javaScriptEnabled: false });
  await becomeAdmin(club, page);
  await page.getByLabel('Name of the campaign').fill('No scripts');
  await press(page, 'Start the campaign');
  await page.getByLabel('Day and time (UTC)').fill('2099-03-25T23:59');
  await press(page, /^Set$/);
  await sees(page, 'The deadline is set.');
  const desk = page.url();

  await page.goto(await page.getByLabel('Link for Rome').inputValue());
  await press(page, 'Play as Rome');
  await sees(page, 'Wed 25 Mar 2099, 23:59 UTC');
  await add(page, 'Build 1 CU for Army-9.', 'You have no Army-9');
  await add(page, 'Build 1 CU for Army-1.');
  const orders = page.url();

  await page.goto(desk);
  await sees(page, '1 of 8');
  await page.getByRole('link', { name: 'Resolve the turn' }).click();
  await press(page, 'Resolve now');
  await sees(page, 'is resolved.');
  await page.goto(orders);
  await sees(page, 'Orders for Spring, 250 BC');
  await sees(page, /Due Fri .* 00:00 UTC/);
}, { errors: /status of 422/ });

browserTest('a form with a mistake comes back with all that was typed', async (club) => {
  const page = await club.open();
  await becomeAdmin(club, page);
  await page.getByLabel('Name of the campaign').fill('Club "A" & <b>');
  await page.getByRole('radio', { name: 'Club' }).check();
  await page.getByRole('checkbox', { name: 'Gaul', exact: true }).uncheck();
  await page.getByLabel('Mail address for Rome').fill('ann');
  await page.getByLabel('How battles are fought').selectOption('dice');
  await page.getByLabel('Territories needed to win').fill('many');
  const typed = () => page.evaluate(() => [...new FormData(document.forms[0])].filter(([name]) => name !== 'csrf'));
  const before = await typed();
  await press(page, 'Start the campaign');
  await sees(page, '“Territories needed to win” can be a number from 1 to');
  assert.deepEqual(await typed(), before);
  await page.getByLabel('Territories needed to win').fill('9');
  await press(page, 'Start the campaign');
  await sees(page, '"ann" is not a mail address');
}, { errors: /status of 422/ });

browserTest('a form that is sent twice at once starts one campaign', async (club) => {
  const page = await club.open();
  await becomeAdmin(club, page);
  await page.getByLabel('Name of the campaign').fill('Only once');
  const desks = await page.evaluate(() => {
    const form = document.forms[0];
    const send = () => fetch(form.action, { method: 'POST', body: new URLSearchParams(new FormData(form)) });
    return Promise.all([send(), send()]).then((answers) => answers.map((answer) => answer.url));
  });
  assert.match(desks[0], /coordinator\/desk$/);
  assert.equal(desks[1], desks[0]);
  await page.getByRole('button', { name: 'Start the campaign' }).dblclick();
  await page.waitForURL(desks[0]);
  await page.goto(club.url);
  assert.equal(await page.getByRole('heading', { name: 'Only once' }).count(), 1);
});

browserTest('the admin link works once, and the command line makes another', async (club) => {
  await becomeAdmin(club, await club.open());
  const page = await club.open();
  await page.goto(/http\S+\/admin\/\w+/.exec(club.printed)[0]);
  await sees(page, 'This admin link has been used');
  await page.goto(club.cursus('link').trim());
  await press(page, 'Sign in as admin');
  await sees(page, 'Name of the campaign');
}, { errors: /status of 403/ });
