// The draft in hand. Its files are never changed, only replaced, so Undo is a list of what they were.

/** @typedef {{headings: string[], rows: string[][]}} Table */
/** @typedef {Partial<Table> & {text?: string, picture?: string}} PackFile */
/** @typedef {Record<string, PackFile>} Files */
/** @typedef {{file: string, line: number, column: string, about: string, message: string, words: string, warning: boolean}} Fault */
/**
 * @typedef {{revision: number, faults: Fault[], facts: string[], playable: boolean, has_map?: boolean, has_bot?: boolean,
 *   options: Record<string, string>}} Check
 */

const stepsKept = 200;

/** Says "change" when its files do, and "checked" when the server has found their faults. */
export class Draft extends EventTarget {
  /** @type {Files[]} */
  past = [];
  /** @type {Files[]} */
  future = [];
  /** @type {Check | null} */
  check = null;
  run = '';

  /** @param {Files} files */
  constructor(files) {
    super();
    this.files = files;
  }

  /** @param {Files} files @param {string} [run] changes that follow each other under one name are one step of Undo */
  change(files, run = '') {
    if (files === this.files) return;
    if (run === '' || run !== this.run) this.past = [...this.past.slice(-stepsKept), this.files];
    this.future = [];
    this.become(files, run);
  }

  undo() {
    this.step(this.past, this.future);
  }

  redo() {
    this.step(this.future, this.past);
  }

  /** @param {Files[]} from @param {Files[]} to */
  step(from, to) {
    const files = from.pop();
    if (!files) return;
    to.push(this.files);
    this.become(files);
  }

  /** With no step of Undo. @param {Files} files */
  become(files, run = '') {
    this.files = files;
    this.run = run;
    this.dispatchEvent(new Event('change'));
  }

  /** @param {Check} check */
  setCheck(check) {
    this.check = check;
    this.dispatchEvent(new Event('checked'));
  }
}

/** @param {Files} files @param {Record<string, PackFile | null>} changes in which null removes a file @returns {Files} */
export function withFiles(files, changes) {
  return /** @type {Files} */ (Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([, file]) => file)));
}

/**
 * Keeps what is worked out from a file for as long as the file lasts.
 * @template {object} From
 * @template To
 * @param {(from: From) => To} work @returns {(from: From) => To}
 */
export function remembered(work) {
  const known = new WeakMap();
  return (from) => (known.has(from) ? known : known.set(from, work(from))).get(from);
}

const parsed = remembered((/** @type {PackFile} */ file) => {
  try {
    const json = JSON.parse(file.text ?? '');
    return typeof json === 'object' && !Array.isArray(json) ? json : null;
  } catch {
    return null;
  }
});

/** An empty object if there is no such file, and null if it cannot be read. @param {Files} files @param {string} name @returns {any} */
export const jsonOf = (files, name) => (files[name] ? parsed(files[name]) : {});

/** @param {Files} files @param {string} name @param {(json: any) => void} edit gets a copy @returns {Files} */
export function withJson(files, name, edit) {
  const before = jsonOf(files, name);
  if (!before) return files;
  const json = structuredClone(before);
  edit(json);
  if (JSON.stringify(json) === JSON.stringify(before)) return files;
  const text = JSON.stringify(json, null, name === 'shapes.json' ? 0 : 2);
  return withFiles(files, { [name]: text === '{}' ? null : { text } });
}
