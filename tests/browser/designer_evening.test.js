import assert from 'node:assert/strict';
import { newDraft, paste, saved, step, uploadIsland } from './designer.js';
import { audit, browserTest, sees } from './harness.js';

const shires = `Carlisle Hexham Alnwick Berwick Durham Kendal Skipton Ripon Whitby Beverley Chester Derby Newark Lincoln Norwich
  Ludlow Warwick Oxford Bedford Ipswich Exeter Bristol Salisbury London Dover`.split(/\s+/);
const factions = [['Neville', 'Carlisle, Hexham'], ['Percy', 'Berwick and Alnwick'], ['Stanley', 'Chester, Derby'], ['Howard', 'Norwich, Lincoln'], ['Courtenay', 'Exeter, Bristol'], ['Tudor', 'Dover, London']];
const ancient = /\b(BC|RP|CU|Rom(e|an)|Carthage|Gaul|fleets?|pirates?|temples?|Warmaster)\b/i;

browserTest('a picture and a pasted sheet become a campaign that plays a year', async (club) => {
  const page = await newDraft(club);
  await uploadIsland(page);
  await paste(page, 'Places', [['Our shires'], ['name', 'x', 'y'], ...shires.map((name, at) => [name, 140 + 180 * (at % 5), 120 + 140 * Math.floor(at / 5)])]);
  await paste(page, 'Factions', [['Faction', 'Homes'], ...factions.slice(0, -1), ['Tudor', 'Dover, Londn']]);
  await sees(page.locator('tbody', { has: page.getByLabel('Homes of Tudor') }), /Londn.*Did you mean "London"/);
  assert.equal(await page.getByLabel('Homes of Percy').inputValue(), 'Berwick, Alnwick');
  await audit(page);
  await page.getByLabel('Homes of Tudor').fill('Dover, London');

  await step(page, 'Rules');
  const settings = { 'Name of the pack': 'The Roses', 'First year': '1455 AD', 'The council is called': 'Parliament', 'The other turns of a year': 'May, July', Money: 'mark', Strength: 'company, companies', 'Years at most': '3', 'Your club’s own text': 'The loser buys the <b>ale</b>.' };
  for (const [label, value] of Object.entries(settings)) await page.getByLabel(label, { exact: true }).fill(value);
  assert.equal(await page.getByLabel('Era', { exact: true }).inputValue(), 'AD');
  await page.getByLabel('Temples, which').check();
  await saved(page);
  await audit(page);

  await step(page, 'Play');
  await page.getByRole('button', { name: 'Try it' }).click();
  await sees(page.locator('#verdict'), /too strong/);
  await sees(page.locator('#verdict'), /Battles (never )?start/);
  assert.equal(await page.getByLabel('The bots’ progress').getAttribute('value'), '1');
  await audit(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: 'Download the zip' }).click()]);
  await page.getByRole('link', { name: 'All drafts' }).click();
  await page.getByLabel('Upload a pack').setInputFiles(await download.path());
  await sees(page, '25 places, 40 borders and 6 factions.');

  await step(page, 'Play');
  await page.getByRole('link', { name: 'Start a campaign with it' }).click();
  await page.getByLabel('Name of the campaign').fill('Thursday Club');
  await page.getByLabel('Mail address for Neville').fill('ann@example.org');
  await page.getByRole('button', { name: 'Start the campaign' }).click();
  await page.getByLabel('Link for Percy').waitFor();
  const campaign = page.url().split('/').at(-3);
  const tokenOf = (seat) => [seat, /\/join\/(\S+)/.exec(club.cursus('link', '--db', 'cursus.db', '--campaign', campaign, '--seat', seat))[1]];
  const game = club.founded({ campaign, seats: Object.fromEntries(['coordinator', 'neville', 'percy'].map(tokenOf)) });

  // A march can fail on the dice, so it is ordered until it arrives.
  await game.resolve();
  let battle;
  while (!battle) {
    await game.send('neville', 'Army-2 attacks Alnwick.');
    await game.resolve();
    [battle] = (await game.api('neville')).state.battles;
  }
  await game.act('neville', 'Battle of Alnwick: Neville won. Neville lost 200 points, Percy lost 400 points.');
  await game.signIn(page, 'percy', `battles/${battle.id}`);
  await page.getByRole('button', { name: 'Confirm the result' }).click();
  await sees(page, 'Neville won the battle of Alnwick on the table.');
  while ((await game.turn()).startsWith('1455')) await game.resolve({ force: true });

  await page.goto(`${club.url}/outbox`);
  const mails = await page.locator('main a[href*="outbox/"]').evaluateAll((links) => links.map(({ href }) => href));
  assert.ok(mails.length > 1);
  for (const url of [...mails, ...['orders', 'map', 'armies', 'cards', 'reports', 'standings', `battles/${battle.id}`, 'rules'].map((leaf) => game.url('percy', leaf))]) {
    await page.goto(url);
    assert.doesNotMatch(await page.locator('body').innerText(), ancient, url);
  }
  await sees(page, 'The loser buys the');
  assert.equal(await page.locator('main b', { hasText: 'ale' }).count(), 0);
});
