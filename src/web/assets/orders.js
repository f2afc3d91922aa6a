// The order page, without leaving it: each tap is posted, and the page that answers takes the place of this one's parts.

import { entriesOf, make, makeButton, pageIn } from './elements.js';
import { showLocalTimes } from './site.js';

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const form = /** @type {HTMLFormElement} */ (part('sheet'));
const box = /** @type {HTMLTextAreaElement} */ (part('sentence'));
const whole = /** @type {HTMLFormElement | null} */ (document.querySelector('#whole'));
const asking = /** @type {HTMLDialogElement} */ (part('asking'));
const address = form.getAttribute('action') ?? '';
const typingPause = 200;

/** Each part as the server last sent it, so that one which has not changed is left alone. */
const received = new Map();
/** One request at a time, so that taps arrive in order and the last answer is the newest. */
let queue = Promise.resolve();
let nextPreview = 0;
let adding = false;

/** @param {string} words @param {string} tone */
function say(words, tone) {
  part('answer').replaceChildren(make('p', { class: `notice ${tone}` }, words));
}

/** @param {string} text */
function write(text) {
  box.value = text;
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

/** @param {string} url @param {Record<string, string>} [fields] */
async function load(url, fields) {
  const response = await fetch(url, fields && { method: 'POST', body: new URLSearchParams(fields) });
  return pageIn(await response.text());
}

function offerExamples() {
  for (const example of document.querySelectorAll('[data-sentence]')) {
    const text = example.textContent ?? '';
    const add = () => {
      write(`${box.value.trim()}\n${text}`.trim());
      box.focus();
    };
    example.replaceWith(makeButton(text, add, { class: 'example small' }));
  }
}

/** Only the arrows, unless the position has changed: the map then keeps its zoom and what is chosen on it. @param {Document} page */
function takeMap(page) {
  const [map, fresh] = [document, page].map((from) => from.querySelector('.map'));
  if (!map || !fresh) return;
  if (map.getAttribute('data-choices') === fresh.getAttribute('data-choices') && map.querySelectorAll('.counter').length === fresh.querySelectorAll('.counter').length) {
    map.querySelector('.orders')?.replaceChildren(...(fresh.querySelector('.orders')?.childNodes ?? []));
  } else {
    map.replaceWith(fresh);
    fresh.dispatchEvent(new Event('cursus:map', { bubbles: true }));
  }
}

/** The text follows the sheet until it is edited. From then on it names the sheet that it was made from. @param {Document} page */
function takeText(page) {
  const fresh = /** @type {HTMLFormElement | null} */ (page.querySelector('#whole'));
  if (!whole || !fresh) return;
  const edited = whole.hasAttribute('data-came-back') || whole.text.value !== whole.text.defaultValue;
  if (!edited) for (const name of ['text', 'seen']) whole[name].value = whole[name].defaultValue = fresh[name].defaultValue;
  whole.turn.value = fresh.turn.value;
}

/** @param {Document} page */
function take(page) {
  const focused = document.activeElement;
  for (const fresh of page.querySelectorAll('[data-part]')) {
    if (received.get(fresh.id) === fresh.innerHTML) continue;
    received.set(fresh.id, fresh.innerHTML);
    part(fresh.id)?.replaceChildren(...fresh.childNodes);
  }
  document.querySelector('.masthead-campaign')?.replaceWith(page.querySelector('.masthead-campaign') ?? '');
  takeMap(page);
  takeText(page);
  showLocalTimes(part('heading'));
  offerExamples();
  if (focused instanceof HTMLButtonElement && !focused.isConnected) {
    /** @type {HTMLElement | null} */ (document.querySelector(`button[name="${focused.name}"]`))?.focus({ preventScroll: true });
  }
}

/** For a page with no sheet on it: the campaign is over, this browser is signed out, or the server failed. @param {Document} page */
function sayWhyNot(page) {
  const words = [...page.querySelectorAll('main h1, main h1 + p')].map(({ textContent }) => textContent).join('. ');
  say(words || 'The server cannot be reached. Try again in a moment.', 'bad');
}

/** @param {Document} page @param {Record<string, string>} fields */
function takeAnswer(page, fields) {
  const question = page.getElementById('ask');
  if (question) {
    asking.replaceChildren(question);
    asking.showModal();
    return;
  }
  const rest = /** @type {HTMLTextAreaElement | null} */ (page.querySelector('#sentence'))?.value;
  if (rest === undefined) return sayWhyNot(page);
  part('answer').replaceChildren(...page.querySelectorAll('main > .notice, #answer > *'));
  take(page);
  // Whatever was typed while the answer was on its way stays.
  const sent = (fields.sentence ?? '').replaceAll('\r', '');
  write(box.value.startsWith(sent) ? rest + box.value.slice(sent.length) : box.value);
  if (!box.value) part('preview').replaceChildren();
}

/** It answers the turn and the revision that were on the screen at the tap. @param {string} url @param {Record<string, string>} fields */
function send(url, fields) {
  queue = queue.then(async () => {
    try {
      takeAnswer(await load(url, { ...fields, csrf: fields.shown ? fields.csrf : entriesOf(form).csrf }), fields);
    } catch {
      say('The server cannot be reached, so that may not have been done. Try again in a moment.', 'bad');
    }
  });
}

function refresh() {
  if (document.hidden) return;
  queue = queue.then(async () => {
    const before = entriesOf(form);
    const page = await load(address).catch(() => null);
    if (!page) return;
    if (!page.getElementById('sheet')) return sayWhyNot(page);
    take(page);
    const now = entriesOf(form);
    if (now.turn !== before.turn) say(`The turn has moved on.${box.value ? ' What you typed is still in the box.' : ''}`, 'warn');
    else if (now.revision !== before.revision) say('Your sheet was changed from elsewhere. This is how it stands now.', 'warn');
    if (box.value) preview();
  });
}

async function preview() {
  const fields = entriesOf(form);
  const response = await fetch(`${address}/live`, { method: 'POST', body: new URLSearchParams(fields) }).catch(() => null);
  const html = response?.ok ? await response.text() : '';
  if (fields.sentence === entriesOf(form).sentence) part('preview').innerHTML = html;
}

/** @param {Record<string, string>} fields */
function tap(fields, url = address) {
  send(url, { ...entriesOf(form), sentence: '', ...fields });
}

form.addEventListener('submit', (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.hasAttribute('data-leaves')) return;
  event.preventDefault();
  const url = button?.getAttribute('formaction') ?? address;
  if (button?.name === 'offer') return tap({ offer: button.value, sentence: box.value });
  if (button?.name && button.name !== 'ready') return tap({ [button.name]: button.value });
  if (button?.name || url !== address) return tap({ sentence: box.value, ...(button?.name ? { ready: button.value } : {}) }, url);
  if (adding || !box.value.trim()) return;
  adding = true;
  tap({ sentence: box.value });
  queue = queue.then(() => void (adding = false));
});
asking.addEventListener('submit', (event) => {
  event.preventDefault();
  asking.close();
  if (!event.submitter?.hasAttribute('data-cancels')) send(address, entriesOf(/** @type {HTMLFormElement} */ (event.target)));
});
// The second half of a double click would land on whatever the first put there.
document.addEventListener('click', (event) => {
  if (event.detail > 1 && /** @type {Element} */ (event.target).closest('button')?.form) event.preventDefault();
});
box.addEventListener('input', () => {
  clearTimeout(nextPreview);
  nextPreview = setTimeout(preview, typingPause);
});
box.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing || !whole) return;
  event.preventDefault();
  form.requestSubmit();
});
// So that entries.js keeps the two together.
whole?.text.addEventListener('input', () => whole.seen.dispatchEvent(new Event('input', { bubbles: true })));
document.addEventListener('cursus:sentence', (event) => tap({ tap: /** @type {CustomEvent} */ (event).detail.text }));
document.addEventListener('visibilitychange', refresh);
addEventListener('focus', refresh);
addEventListener('online', refresh);
addEventListener('pageshow', (event) => event.persisted && refresh());

for (const shown of document.querySelectorAll('[data-part]')) received.set(shown.id, shown.innerHTML);
part('answer').prepend(...document.querySelectorAll('main > .notice'));
offerExamples();
if (box.value) preview();
