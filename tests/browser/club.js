// The real program and a real Chromium. The environment's CURSUS names the program, if it is not build/cursus.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const program = path.resolve(process.env.CURSUS ?? path.join(root, 'build/cursus'));
const patience = Number(process.env.CURSUS_PATIENCE ?? 90_000); // in ms; it only turns a hang into a failure

export function launchChromium() {
  // The headless shell has no windows to draw, and takes far less processor time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const executablePath = process.env.PATH.split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  assert.ok(executablePath, 'There is no chromium on PATH.');
  const quiet = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server', ...quiet] });
}

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** One campaign. `seat` is a faction or "coordinator". All but signIn go through the API. */
class Campaign {
  constructor(club, founded) {
    this.club = club;
    this.id = founded.campaign;
    this.tokens = { coordinator: founded.coordinator, ...founded.seats };
  }

  url(seat, page) {
    return `${this.club.url}/c/${this.id}/${seat}/${page}`;
  }

  link(seat) {
    return `${this.club.url}/join/${this.tokens[seat]}`;
  }

  /** Follows the seat's link, and goes on to one of its pages if one is named. */
  async signIn(page, seat, leaf) {
    await page.goto(this.link(seat));
    await page.getByRole('main').getByRole('button').click();
    await page.waitForURL(this.url(seat, '**'));
    if (leaf) await page.goto(this.url(seat, leaf));
  }

  async api(seat, method = 'GET', route = '', body = undefined) {
    const response = await fetch(`${this.club.url}/api/v1/campaigns/${this.id}${route}`, {
      method,
      headers: { Authorization: `Bearer ${this.tokens[seat]}` },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    assert.equal(response.status, 200, answer.detail);
    return answer;
  }

  async turn() {
    return (await this.api('coordinator', 'GET', '/news')).turn;
  }

  async send(seat, text) {
    return this.api(seat, 'PUT', '/orders', { turn: await this.turn(), text });
  }

  async act(seat, text) {
    return this.api(seat, 'POST', '/actions', { turn: await this.turn(), text });
  }

  async resolve(more = {}) {
    return this.api('coordinator', 'POST', '/resolve', { turn: await this.turn(), ...more });
  }
}

/** A folder, a server in it, and the people who visit. */
export class Club {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cursus-'));
  /** What the server has printed. */
  printed = '';
  /** Console errors, uncaught exceptions and requests to other hosts. */
  errors = [];
  contexts = [];

  constructor(browser) {
    this.browser = browser;
  }

  async serve(command = [program, 'serve', '--listen', '127.0.0.1:0']) {
    this.server = spawn(command[0], command.slice(1), { cwd: this.folder });
    let log = '';
    this.server.stderr.on('data', (chunk) => (log += chunk));
    this.url = await new Promise((resolve, reject) => {
      this.server.on('error', reject).on('exit', () => reject(new Error(`The server stopped: ${log}`)));
      this.server.stdout.on('data', (chunk) => {
        this.printed += chunk;
        const listening = /Listening on (\S+)\n/.exec(this.printed);
        if (listening) resolve(listening[1]);
      });
    });
  }

  async serveDemo() {
    await this.serve([path.join(root, 'scripts/demo'), program, `127.0.0.1:${await freePort()}`]);
  }

  /** Runs a command beside the server, and returns what it printed. */
  cursus(...words) {
    return execFileSync(program, words, { cwd: this.folder, encoding: 'utf8' });
  }

  /** `flags` are more of those that `cursus new` takes. */
  campaign({ name = 'Thursday Club', rules = '250bc', position, seed, flags = [] } = {}) {
    const words = ['new', '--db', 'cursus.db', '--rules', rules, '--name', name, '--json', ...flags];
    if (seed !== undefined) words.push('--seed', String(seed));
    if (position) {
      fs.writeFileSync(path.join(this.folder, 'position.json'), JSON.stringify(position));
      words.push('--position', 'position.json');
    }
    return this.founded(JSON.parse(this.cursus(...words)));
  }

  /** From its id and its tokens, as `cursus new --json` prints them. */
  founded(answer) {
    return new Campaign(this, answer);
  }

  /** A page in a browser of its own. It takes Playwright's options too, such as `javaScriptEnabled`. */
  async open({ width = 1280, dark = false, ...options } = {}) {
    const phone = width < 600;
    const context = await this.browser.newContext({
      viewport: { width, height: phone ? 844 : 800 },
      hasTouch: phone,
      colorScheme: dark ? 'dark' : 'light',
      locale: 'en-GB',
      ...options,
    });
    context.setDefaultTimeout(patience);
    context.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    context.on('weberror', (error) => this.errors.push(String(error.error())));
    context.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') this.errors.push(`A request for ${request.url()}`);
    });
    this.contexts.push({ context, scripted: options.javaScriptEnabled !== false });
    return context.newPage();
  }

  async close() {
    await Promise.all(this.contexts.map(({ context }) => context.close()));
    if (this.server?.pid && this.server.exitCode === null && this.server.kill()) await once(this.server, 'exit');
    fs.rmSync(this.folder, { recursive: true });
  }
}
