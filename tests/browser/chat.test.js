import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { program } from './club.js';
import { audit, browserTest, sees } from './harness.js';

browserTest('the coordinator adds a channel on a phone, and shares a summary', async (club) => {
  let status = 404;
  const service = http.createServer((_, answer) => setTimeout(() => answer.writeHead(status).end(), 300));
  await once(service.listen(0, '127.0.0.1').unref(), 'listening');
  fs.writeFileSync(path.join(club.folder, 'cursus.toml'), '[chat]\nhosts = ["127.0.0.1"]\n');
  await club.serve([program, 'serve', '--listen', '127.0.0.1:0', '--config', 'cursus.toml']);
  const game = club.campaign({ position: { turn: '250bc-spring' }, seed: 1 });
  const page = await club.open({ width: 390 });
  await game.signIn(page, 'coordinator', 'desk');
  await page.getByRole('link', { name: 'Add the club’s channel' }).click();

  await page.getByLabel('Service').selectOption('Slack');
  await page.getByLabel('The webhook’s address').fill(`http://127.0.0.1:${service.address().port}/s3cret`);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /s3cret/);
  await page.getByRole('button', { name: 'Save and test' }).click();
  await sees(page, 'The hook is dead');
  await audit(page);
  status = 200;
  await page.getByRole('button', { name: 'Test', exact: true }).click();
  await sees(page, 'Slack took the last message');

  await game.send('rome', 'Army-1 attacks Bruttium.');
  await game.resolve();
  await page.getByRole('link', { name: 'report', exact: true }).click();
  await page.getByText('Share a summary').click();
  const link = new URL(await page.getByRole('link', { name: 'Share on WhatsApp' }).getAttribute('href'));
  assert.equal(link.searchParams.get('text'), await page.getByLabel('The summary of').inputValue());
  await page.getByRole('button', { name: 'Copy' }).click();
  await sees(page, 'Copied');
}, { serve: false });
