// Makes the pictures of the README and the manual, in docs/pictures, from the demo.

import fs from 'node:fs';
import path from 'node:path';
import { Club, launchChromium, root } from './club.js';
import { add } from './sheet.js';

async function snap(page, name, clip) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip, captureBeyondViewport: Boolean(clip) });
  fs.writeFileSync(path.join(root, 'docs/pictures', name), data, 'base64');
}

const browser = await launchChromium();
const club = new Club(browser);
try {
  await club.serveDemo();
  const page = await club.open({ viewport: { width: 1440, height: 860 } });
  await page.goto(club.url);
  await page.locator('section', { hasText: 'Demo campaign' }).getByRole('link', { name: 'Rome' }).click();
  await add(page, 'Army-2 attacks Venetia with 4 CU.\nFleet-1 sails to the Ionian Sea.');
  await page.locator('.orders .order').first().waitFor({ state: 'attached' });
  await snap(page, 'orders.webp');
  const orders = page.url();
  await page.setViewportSize({ width: 900, height: 700 });
  for (const leaf of ['rome/reports', 'rome/armies', 'coordinator/desk', 'coordinator/desk/calendar']) {
    await page.goto(orders.replace('rome/orders', leaf));
    await snap(page, `${path.basename(leaf)}.webp`);
  }
  await page.setViewportSize({ width: 1440, height: 860 });
  await page.goto(orders.replace('rome/orders', 'spectator/map'));
  await snap(page, 'map.webp', { ...(await page.locator('.map-sheet').boundingBox()), scale: 1 });
} finally {
  await club.close();
  await browser.close();
}
