// The designer's last step: whether the pack can be played, what the bots make of it, and how it looks.

import { faultsOf } from './designer-faults.js';
import { attempt, counted, find, findAll, refill } from './designer-page.js';
import { ask, base, send } from './designer-server.js';
import { make } from './elements.js';

/** @import {Draft} from './designer-draft.js' */
/** @import {Saver} from './designer-saving.js' */
/** @typedef {{name: string, colour: string, share: number, first_battle: number | null, strong: boolean, weak: boolean}} Outcome */
/**
 * @typedef {{revision: number, played: number, progress: number, running: boolean, failure: string,
 *   verdict: {sentences: string[], factions: Outcome[]} | null}} Tryout
 */

/** @param {Outcome} faction @param {number} best the largest share */
function outcomeRow({ name, colour, share, first_battle: firstBattle, strong, weak }, best) {
  const bar = make('span', { class: 'bar' });
  bar.style.width = `${(65 * share) / (best || 1)}%`;
  bar.style.backgroundColor = colour;
  const badge = strong || weak ? make('span', { class: `badge ${strong ? 'bad' : 'warn'}` }, strong ? 'Too strong' : 'Too weak') : '';
  const battle = make('td', { class: 'number' }, firstBattle === null ? 'Seldom' : `Turn ${Math.round(firstBattle)}`);
  return make('tr', {}, make('td', {}, name, ' ', badge), make('td', {}, bar, `${Math.round(100 * share)}%`), battle);
}

export class PlayStep {
  /** @type {Tryout | null} */
  tryout = null;
  timer = 0;

  /** @param {Draft} draft @param {Saver} saver */
  constructor(draft, saver) {
    this.draft = draft;
    this.saver = saver;
    find('#try').addEventListener('click', () => this.whenSaved(async () => this.follow(await send(`${base}/tryout`, {}))));
    find('#stop').addEventListener('click', () => attempt(async () => this.follow(await send(`${base}/tryout`, { stop: 'yes' }))));
    for (const link of findAll('[data-when-saved]')) {
      link.addEventListener('click', (event) => {
        if (saver.clean) return;
        event.preventDefault();
        this.whenSaved(() => link.click());
      });
    }
    this.poll();
  }

  /** @param {() => unknown} work */
  whenSaved(work) {
    attempt(async () => {
      if (!(await this.saver.saveNow())) throw new Error('Your latest changes have to be saved first.');
      await work();
    });
  }

  async poll() {
    this.follow(await ask(`${base}/tryout`).catch(() => this.tryout));
  }

  /** @param {Tryout | null} tryout */
  follow(tryout) {
    this.tryout = tryout;
    clearTimeout(this.timer);
    if (tryout?.running) this.timer = setTimeout(() => this.poll(), 400);
    this.showTryout();
  }

  showTryout() {
    const { running = false, played = 0, progress = 0, failure = '', verdict = null, revision = 0 } = this.tryout ?? {};
    const bar = /** @type {HTMLProgressElement} */ (find('#tryout progress'));
    bar.value = progress;
    bar.hidden = find('#stop').hidden = !running;
    find('#try').hidden = running;
    find('#played').textContent = failure || (this.tryout ? `${counted(played, 'campaign')} played` : '');
    find('#verdict').hidden = !verdict;
    find('#stale').hidden = revision === this.saver.revision;
    if (!verdict) return;
    refill(find('#verdict ul'), verdict, () => verdict.sentences.map((sentence) => make('li', {}, sentence)));
    refill(find('#verdict tbody'), verdict, () => verdict.factions.map((faction) => outcomeRow(faction, verdict.factions[0].share)));
  }

  render() {
    const { check } = this.draft;
    if (!check) return;
    const faults = faultsOf(this.draft).filter(({ warning }) => !warning).length;
    find('#standing').textContent = check.playable ? 'It can be played' : `${counted(faults, 'thing')} to put right`;
    refill(find('#facts'), check.facts, () => check.facts.map((fact) => make('li', {}, fact)));
    find('#found').hidden = !check.playable;
    find('#tryout').hidden = !check.has_bot;
    find('#preview').hidden = !check.has_map;
    const [picture, address] = [find('#preview img'), `${base}/preview.png?revision=${check.revision}`];
    const isCurrent = this.saver.clean && check.revision === this.saver.revision;
    if (check.has_map && isCurrent && picture.getAttribute('src') !== address) picture.setAttribute('src', address);
    this.showTryout();
  }
}
