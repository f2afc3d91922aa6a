// The designer's calls to the server. A large body goes in pieces, each a small request.

import { find, findField, say, sayProgress } from './designer-page.js';

const pieceBytes = 256 * 1024;
const patience = 90_000;
export const retryAfter = 3000;

const { root, id } = find('[data-root]').dataset;
/** The address of this draft. */
export const base = `${root}designer/${id}`;
export const uploads = `${root}designer/uploads`;

export class Failure extends Error {
  /** @param {number} status 0 if there was no answer @param {string} [detail] */
  constructor(status, detail) {
    const signedOut = 'This browser is no longer signed in as the admin. Sign in again in another tab.';
    super(detail ?? (status === 403 ? signedOut : 'The server could not be reached.'));
    this.status = status;
    /** The server understood, and would say the same again. */
    this.refused = detail !== undefined && status < 500;
  }
}

/** Plain HTTP has no crypto.randomUUID. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** @param {string} url @param {RequestInit} [request] @returns {Promise<any>} */
export async function ask(url, request) {
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(patience) }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw new Failure(response?.status ?? 0, answer?.detail);
}

/** @param {string} url @param {Record<string, string | number>} fields @param {Blob} body */
function post(url, fields, body) {
  const form = new URLSearchParams({ csrf: findField('[name="csrf"]').value });
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return ask(url, { method: 'POST', headers: { 'Content-Type': 'application/octet-stream', 'Cursus-Form': String(form) }, body });
}

/**
 * @param {string} url @param {Record<string, string | number>} fields @param {Blob | string} [content]
 * @param {(part: number) => void} [onProgress]
 */
export async function send(url, fields, content = '', onProgress) {
  const body = new Blob([content]);
  const upload = newId();
  let offset = 0;
  for (; body.size - offset > pieceBytes; offset += pieceBytes) {
    onProgress?.(offset / body.size);
    const piece = () => post(`${uploads}/piece`, { upload, offset }, body.slice(offset, offset + pieceBytes));
    await piece().catch((failure) => (failure.refused ? Promise.reject(failure) : piece()));
  }
  onProgress?.(1);
  return post(url, { ...fields, upload, offset }, body.slice(offset));
}

/**
 * Sends a file that the user chose, with a progress bar.
 * @param {string} url @param {File} file @param {number} megabytes its limit @param {Record<string, string | number>} [fields]
 */
export async function upload(url, file, megabytes, fields = {}) {
  if (file.size > megabytes * 2 ** 20) throw new Error(`${file.name} is too large: it has ${Math.ceil(file.size / 2 ** 20)} MB, and the limit is ${megabytes}.`);
  const answer = await send(url, { ...fields, name: file.name }, file, (part) => sayProgress(`Reading ${file.name}…`, part));
  say('');
  return answer;
}
