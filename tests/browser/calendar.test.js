import assert from 'node:assert/strict';
import { audit, browserTest, sees, widths } from './harness.js';

const press = (page, name) => page.getByRole('button', { name }).first().click();

async function openFoundingForm(club, options) {
  const page = await club.open(options);
  await page.goto(/http\S+\/admin\/\w+/.exec(club.printed)[0]);
  await press(page, 'Sign in as admin');
  await sees(page, 'Name of the campaign');
  return page;
}

for (const width of widths) {
  browserTest(`a calendar is set, changed and lodged for, at ${width} px`, async (club) => {
    const page = await openFoundingForm(club, { width, timezoneId: 'Australia/Sydney' });
    assert.equal(await page.getByLabel('time zone').inputValue(), 'Australia/Sydney');
    await page.getByLabel('Name of the campaign').fill('Thursday Club');
    await page.getByLabel('Grace period').fill('a while');
    await press(page, 'Start the campaign');
    await sees(page, '“Grace period” must be');
    await page.getByLabel('Grace period').fill('2 hours');
    await press(page, 'Start the campaign');
    await sees(page, /midnight at the end of Thursday .*Australia\/Sydney.* 2 hours/);
    const invitation = await page.getByLabel('Link for Rome').inputValue();

    await page.getByRole('link', { name: 'Extend, pause' }).click();
    await page.getByLabel('Schedule').fill('sundays 8pm');
    await press(page, 'Save the settings');
    await sees(page, /is 20:00 on Sunday/);
    await page.getByLabel('Extend this turn by').fill('2 days');
    await press(page, 'Extend');
    await sees(page, /is 20:00 on Tuesday/);
    await press(page, 'Skip');
    await sees(page, 'Restore');
    await audit(page);
    await press(page, 'Pause the campaign');
    await sees(page, 'The campaign is paused.');
    await press(page, 'Resume the campaign');
    await sees(page, /is 20:00 on Tuesday/);

    await page.goto(invitation);
    await press(page, 'Play as Rome');
    await page.locator('.masthead-seat').click();
    assert.match(await page.getByLabel('Address of your calendar').inputValue(), /\.ics$/);
    await audit(page);
    await page.getByRole('link', { name: 'Orders for later turns' }).click();
    const text = 'Army-1 holds. </textarea><b>';
    await page.getByLabel('Orders for Spring').fill(text);
    await press(page, 'Lodge');
    await sees(page, 'Your orders are lodged.');
    assert.equal(await page.getByLabel('Orders for Spring').inputValue(), text);
    await page.getByRole('button', { name: 'Withdraw' }).click();
    await sees(page, 'Nothing is lodged');
  }, { errors: /status of 422/ });
}

browserTest('every rule set is founded from the form, and has a desk', async (club) => {
  const page = await openFoundingForm(club, { width: 390 });
  const others = await page.getByRole('link', { name: 'Change to' }).evaluateAll((links) => links.map((link) => link.href));
  for (const form of [page.url(), ...others]) {
    await page.goto(form);
    await page.getByLabel('Name of the campaign').fill('Thursday Club');
    await audit(page);
    await press(page, 'Start the campaign');
    await sees(page, 'The coordinator’s desk');
    await audit(page);
  }
});
