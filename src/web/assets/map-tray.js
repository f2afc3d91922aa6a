// What a tap on the map does: it tells of a place or a force, offers its orders, and writes the one chosen.

import { drawn, make, makeButton } from './elements.js';
import { counterOn, placeOn } from './map-parts.js';
import { pointOf } from './map-view.js';

/**
 * @typedef {{label: string, text: string, reading: string, leaves: number, to: string, attack: boolean, bySea: boolean}} Choice
 * @typedef {{pieces: Record<string, Choice[]>, places: Record<string, Choice[]>}} Choices
 */

/** @param {Element | null} element */
const wordsOn = (element) => element?.querySelector('title')?.textContent ?? '';

/** @param {string} words @param {() => void} action */
function button(words, action) {
  // The second half of a double click would land on whatever the first put there.
  return makeButton(words, (event) => event.detail < 2 && action());
}

/** @param {string} heading @param {HTMLElement[]} buttons */
function group(heading, buttons) {
  if (buttons.length === 0) return [];
  return [make('div', { role: 'group', 'aria-label': heading }, make('span', { class: 'eyebrow' }, heading), ...buttons)];
}

export class Tray {
  /** @param {HTMLElement} map @param {import('./map-view.js').View} view */
  constructor(map, view) {
    this.map = map;
    this.view = view;
    this.says = /** @type {HTMLElement} */ (map.querySelector('.map-says'));
    this.offers = /** @type {HTMLElement} */ (map.querySelector('.map-offers'));
    /** @type {Choices | null} */
    this.choices = JSON.parse(map.dataset.choices ?? 'null');
    /** Those of the chosen force. @type {Choice[]} */
    this.offered = [];
    view.frame.addEventListener('click', (event) => this.tap(/** @type {Element} */ (event.target)));
    map.addEventListener('keydown', (event) => event.key === 'Escape' && this.rest());
    this.rest();
  }

  /** With nothing chosen, it lists what there is to choose. @param {string} [news] */
  rest(news) {
    const { pieces, places } = this.choices ?? { pieces: {}, places: {} };
    const council = Object.keys(places).length > 0;
    const prompt = council ? 'Tap one of your forces or lands to build there.' : 'Tap one of your forces to give it an order.';
    this.mark(null, []);
    this.says.parentElement?.classList.toggle('telling', news !== undefined);
    this.show(news ?? (this.choices ? prompt : 'Tap a place or a counter to read about it.'), [
      ...group('Forces', Object.keys(pieces).map((id) => button(this.nameOfPiece(id), () => this.choosePiece(id)))),
      ...group('Lands', Object.keys(places).map((id) => button(this.nameOfPlace(id), () => this.choosePlace(id)))),
    ]);
  }

  /** @param {string} id */
  nameOfPiece(id) {
    return counterOn(this.map, id)?.getAttribute('data-name') ?? id;
  }

  /** @param {string} id */
  nameOfPlace(id) {
    return placeOn(this.map, id)?.getAttribute('data-name') ?? id;
  }

  /** @param {Element} target */
  tap(target) {
    const counter = target.closest('.counter');
    const place = target.closest('[data-place]')?.getAttribute('data-place') ?? '';
    const piece = counter?.matches('.own') ? counter.getAttribute('data-force') ?? '' : '';
    const ways = this.offered.filter((choice) => choice.to !== '' && choice.to === place);
    const overLand = ways.find((choice) => !choice.bySea);
    const residents = this.map.querySelectorAll(`.counter.own[data-place="${CSS.escape(place)}"]`);
    if (counter?.matches('.chosen')) this.rest();
    else if (this.choices?.pieces[piece]) this.choosePiece(piece);
    else if (overLand || ways.length === 1) this.write(overLand ?? ways[0]);
    else if (ways.length > 1) this.offer(`There are ${ways.length} ways to ${this.nameOfPlace(place)}.`, ways);
    else if (counter) this.rest(wordsOn(counter));
    else if (this.choices?.places[place]) this.choosePlace(place);
    else if (this.choices && residents.length === 1 && !residents[0].matches('.chosen')) this.tap(residents[0]);
    else this.rest(wordsOn(placeOn(this.map, place)) || undefined);
  }

  /** @param {string} id @param {number} leaves what stays behind if it goes anywhere */
  choosePiece(id, leaves = 0) {
    const all = this.choices?.pieces[id] ?? [];
    const choices = all.filter((choice) => choice.leaves === leaves);
    const counter = counterOn(this.map, id);
    const hint = choices.some((choice) => choice.to) ? ' Tap where it should go.' : '';
    const sizes = [...new Set(all.map((choice) => choice.leaves))].sort();
    const garrisons = sizes.length < 2 ? [] : sizes.map((size) =>
      Object.assign(button(size > 0 ? `Leave ${size}` : 'None', () => this.choosePiece(id, size)), { ariaPressed: String(size === leaves) }));
    this.mark(counter, choices);
    this.offer(`${wordsOn(counter)}.${hint}`, choices, group('Garrison', garrisons));
  }

  /** @param {string} id */
  choosePlace(id) {
    const place = placeOn(this.map, id);
    this.mark(place, []);
    this.offer(wordsOn(place), this.choices?.places[id] ?? []);
  }

  /** Lights up what is chosen, and where it can go. @param {Element | null} chosen @param {Choice[]} choices */
  mark(chosen, choices) {
    this.offered = choices;
    this.map.querySelector('.chosen')?.classList.remove('chosen');
    chosen?.classList.add('chosen');
    const lights = [];
    const points = chosen ? [pointOf(chosen)] : [];
    for (const id of new Set(choices.map((choice) => choice.to))) {
      const place = placeOn(this.map, id);
      if (!place) continue;
      const ways = choices.filter((choice) => choice.to === id);
      const kind = `target${ways[0].attack ? ' attack' : ''}${ways.every((way) => way.bySea) ? ' by-sea' : ''}`;
      lights.push(drawn('path', { d: place.getAttribute('d') ?? '', class: kind, 'data-to': id }));
      points.push(pointOf(place));
    }
    if (chosen?.matches('.place')) lights.push(drawn('path', { d: chosen.getAttribute('d') ?? '', class: 'target' }));
    this.map.querySelector('.targets')?.replaceChildren(...lights);
    this.view.reveal(points);
  }

  /** @param {string} words @param {Choice[]} choices @param {HTMLElement[]} first */
  offer(words, choices, first = []) {
    const buttons = (/** @type {(choice: Choice) => boolean} */ test) =>
      choices.filter(test).map((choice) => Object.assign(button(choice.label, () => this.write(choice)), { title: choice.reading }));
    this.show(words, [
      ...first,
      ...group('Here', buttons((choice) => !choice.to)),
      ...group('Attack', buttons((choice) => !!choice.to && !choice.bySea && choice.attack)),
      ...group('Move to', buttons((choice) => !!choice.to && !choice.bySea && !choice.attack)),
      ...group('By sea', buttons((choice) => choice.bySea)),
      Object.assign(button('Cancel', () => this.rest()), { className: 'map-cancel' }),
    ]);
  }

  /** @param {Choice} choice */
  write({ text }) {
    this.rest();
    this.map.dispatchEvent(new CustomEvent('cursus:sentence', { bubbles: true, detail: { text } }));
  }

  /** @param {string} words @param {HTMLElement[]} rows */
  show(words, rows) {
    const hadFocus = this.offers.contains(document.activeElement);
    this.says.textContent = words;
    this.offers.replaceChildren(...rows);
    if (hadFocus) this.offers.querySelector('button')?.focus({ preventScroll: true });
  }
}
