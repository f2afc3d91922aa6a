// Keeps the draft on the server as it changes. What has not arrived stays in this browser, and is sent when it can be.

import { withFiles } from './designer-draft.js';
import { attempt, find, finishTyping, say } from './designer-page.js';
import { ask, base, newId, retryAfter, send } from './designer-server.js';

/** @import {Draft, Files} from './designer-draft.js' */
/** @import {Failure} from './designer-server.js' */
/** @typedef {{revision: number, last_save: string, files: Files}} Stored */

const pause = 250;
const unsavedKeys = `${base}#unsaved-`;

/** What `files` has that any of the others lacks. @param {Files} files @param {Files[]} others */
function changesTo(files, ...others) {
  const names = [files, ...others].flatMap(Object.keys).filter((name) => others.some((other) => other[name] !== files[name]));
  return Object.fromEntries(names.map((name) => [name, files[name] ?? null]));
}

export class Saver {
  /** Sent again as it was until it is answered, as it may have arrived. @type {{id: string, files: Files} | null} */
  sending = null;
  /** @type {Promise<void> | null} */
  working = null;
  conflict = false;
  trouble = '';
  timer = 0;
  checking = false;
  key = unsavedKeys + newId();

  /** @param {Draft} draft @param {Stored} stored */
  constructor(draft, stored) {
    this.draft = draft;
    this.saved = stored.files;
    this.revision = stored.revision;
    draft.addEventListener('change', () => this.saveIn(pause));
    addEventListener('online', () => this.save());
    addEventListener('focus', () => this.catchUp());
    addEventListener('beforeunload', (event) => {
      finishTyping();
      if (!this.clean) event.preventDefault();
    });
    document.addEventListener('visibilitychange', () => (document.hidden ? this.saveNow() : this.catchUp()));
    find('#keep-both').addEventListener('click', () => attempt(() => this.keepBoth()));
    find('#take-theirs').addEventListener('click', () => attempt(() => this.takeTheirs()));
    this.recover(stored);
    this.report();
    this.check();
  }

  get clean() {
    return !this.sending && Object.keys(changesTo(this.draft.files, this.saved)).length === 0;
  }

  /** Takes up what an earlier visit could not send. @param {Stored} stored */
  recover(stored) {
    let left;
    try {
      const key = Object.keys(localStorage).find((one) => one.startsWith(unsavedKeys)) ?? '';
      left = JSON.parse(localStorage.getItem(key) ?? 'null');
      localStorage.removeItem(key);
    } catch {
      return;
    }
    const differs = (/** @type {string} */ name) => JSON.stringify(left.changes[name]) !== JSON.stringify(stored.files[name] ?? null);
    if (!left || !Object.keys(left.changes).some(differs)) return;
    this.conflict = left.revision !== stored.revision && left.sending !== stored.last_save;
    if (this.conflict) this.revision = left.revision;
    this.draft.change(withFiles(stored.files, left.changes));
    say('This browser kept the changes that had not reached the server.');
  }

  report() {
    const { clean, conflict, trouble, sending } = this;
    find('#saving').textContent = clean ? 'Saved' : conflict || trouble ? 'Not saved' : 'Saving…';
    find('#conflict').hidden = !conflict;
    find('#unsaved').hidden = clean || conflict || !trouble;
    find('#unsaved').textContent = trouble;
    try {
      if (clean) return localStorage.removeItem(this.key);
      const changes = changesTo(this.draft.files, this.saved, sending?.files ?? this.saved);
      localStorage.setItem(this.key, JSON.stringify({ revision: this.revision, sending: sending?.id, changes }));
    } catch {
      // With no room in the browser, leaving the page still asks first.
    }
  }

  /** @param {number} delay */
  saveIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
    this.report();
  }

  /** True once the server has everything. */
  async saveNow() {
    finishTyping();
    await this.save();
    return this.clean;
  }

  save() {
    return (this.working ??= this.sendChanges().finally(() => (this.working = null)));
  }

  async sendChanges() {
    try {
      while (!this.clean && !this.conflict) {
        const { id, files } = (this.sending ??= { id: newId(), files: this.draft.files });
        this.report();
        const answer = await send(`${base}/files`, { revision: this.revision, save: id }, JSON.stringify(changesTo(files, this.saved)));
        Object.assign(this, { revision: answer.revision, saved: files, sending: null, trouble: '' });
      }
      this.check();
    } catch (error) {
      const { status, refused, message } = /** @type {Failure} */ (error);
      this.conflict = status === 409;
      this.trouble = `${message} ${refused ? 'Your last change is not saved: undo it.' : 'Your changes are kept in this browser, and will be sent when they can be.'}`;
      if (refused) this.sending = null;
      else this.saveIn(retryAfter);
    }
    this.report();
  }

  /** One check at a time, and only one of the files as they are now is shown. */
  async check() {
    if (this.checking || !this.clean || this.draft.check?.revision === this.revision) return;
    this.checking = true;
    const asked = this.revision;
    const check = await ask(`${base}/check`).catch(() => null);
    this.checking = false;
    if (check?.revision === this.revision && this.clean) this.draft.setCheck(check);
    else if (check?.revision > this.revision) this.catchUp();
    else setTimeout(() => this.check(), asked === this.revision ? retryAfter : 0);
  }

  /** Shows what was done elsewhere, if nothing is being done here. */
  async catchUp() {
    const have = this.revision;
    const stored = this.clean && (await ask(`${base}/files?have=${have}`).catch(() => null));
    if (!stored?.files || !this.clean || this.revision !== have) return;
    this.adopt(stored);
    // Undo would take back the other tab's work too, and not say so.
    Object.assign(this.draft, { past: [], future: [] });
    this.draft.become(stored.files);
    say('This draft was changed elsewhere, and this page has caught up.');
  }

  /** @param {Stored} stored */
  adopt(stored) {
    Object.assign(this, { revision: stored.revision, saved: stored.files, sending: null, conflict: false, trouble: '' });
  }

  async keepBoth() {
    const { url } = await send(`${base}/copy`, {}, JSON.stringify(this.draft.files));
    this.saved = this.draft.files;
    this.report();
    location.assign(url);
  }

  async takeTheirs() {
    const stored = await ask(`${base}/files`);
    this.adopt(stored);
    this.draft.change(stored.files);
    say('This is the other version. Undo puts yours in its place.');
  }
}
