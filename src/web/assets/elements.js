// Making elements, and reading pages and forms. All that a user wrote goes in as text, never as markup.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/**
 * @template {Element} Made
 * @param {Made} element @param {Record<string, string | number>} attributes @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} [attributes] @param {(Node | string)[]} children
 */
export const make = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** The same for SVG. @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export const drawn = (tag, attributes, ...children) => filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** One that sends no form. @param {string} words @param {(event: MouseEvent) => unknown} action @param {Record<string, string>} [attributes] */
export function makeButton(words, action, attributes = {}) {
  const button = make('button', { type: 'button', ...attributes }, words);
  button.addEventListener('click', action);
  return button;
}

/** @param {string} html */
export const pageIn = (html) => new DOMParser().parseFromString(html, 'text/html');

/** @param {HTMLFormElement} form */
export const entriesOf = (form) => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
