// Draws the draft's map, and says what is under a finger. It pans and zooms as the map in play does.

import { remembered } from './designer-draft.js';
import { boundsOf, factionsOf, pictureOf, placedOf, placesOf, shapesOf } from './designer-places.js';
import { base } from './designer-server.js';
import { drawn } from './elements.js';
import { View } from './map-view.js';

/** @import {Files} from './designer-draft.js' */
/** @import {Box, Place, Placed, Point} from './designer-places.js' */

/** Whatever the pack's units, the longer side is drawn this long. */
const longerSide = 2400;
export const blankSheet = { x: 0, y: 0, width: 1600, height: 1200 };
/** In pixels. */
const fingerReach = 20;

const pathOf = remembered((/** @type {number[][][]} */ rings) => rings.map((ring) => `M${ring.map(([x, y]) => `${Number(x)} ${Number(y)}`).join(' ')}z`).join(''));

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point} point @param {Point} from @param {Point} to */
function distanceToLine(point, from, to) {
  const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / distance(from, to) ** 2;
  return along > 0 && along < 1 ? distance(point, { x: from.x + along * (to.x - from.x), y: from.y + along * (to.y - from.y) }) : Infinity;
}

/** @template T @param {T[]} things @param {(thing: T) => number} farness @param {number} reach */
function nearest(things, farness, reach) {
  return things.filter((thing) => farness(thing) < reach).sort((one, other) => farness(one) - farness(other)).at(0);
}

/** @param {Box} outer @param {Box} inner */
export function holds(outer, inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width && inner.y + inner.height <= outer.y + outer.height;
}

/** The sheet of a map with no picture. @param {Files} files @returns {Box} */
function sheetRound(files) {
  const box = boundsOf(files);
  if (!box || (placedOf(files).length < 5 && holds(blankSheet, box))) return blankSheet;
  const margin = Math.max(box.width, box.height) * (files['shapes.json'] ? 0.02 : 0.15) || 100;
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export class Canvas extends View {
  /** In the pack's units. @type {Box} */
  box = blankSheet;
  /** @type {Placed[]} */
  placed = [];
  /** @type {[Placed, Placed][]} */
  borders = [];
  /** @type {Map<Place, SVGElement>} */
  shapes = new Map();
  /** The usual way from a place to its nearest neighbour. */
  spacing = Infinity;
  /** What the sheet was last fitted to. */
  fitted = { count: NaN, ground: '' };
  /** The place that is being dragged. @type {{place: Placed, grip: Point, to?: Point} | null} */
  held = null;

  /**
   * @param {HTMLElement} frame
   * @param {{tap: (point: Point) => void, mayDrag: (place: Place, byMouse: boolean) => boolean, drag: (place: Place, to: Point, dropped: boolean) => void}} hands
   */
  constructor(frame, hands) {
    super(frame);
    this.hands = hands;
    this.layers = { paper: drawn('rect', { class: 'paper' }), picture: drawn('g', {}), shapes: drawn('g', {}), links: drawn('g', {}), trial: drawn('path', { class: 'links trial' }), pins: drawn('g', {}) };
    this.world = drawn('g', {}, ...Object.values(this.layers));
    this.svg.append(this.world);
    this.svg.addEventListener('click', (event) => hands.tap(this.pointAt(event)));
    addEventListener('pointerup', () => this.letGo(true));
    addEventListener('pointercancel', () => this.letGo(false));
  }

  /** Units of the drawing to one of the pack's. */
  get stretch() {
    return longerSide / Math.max(this.box.width, this.box.height);
  }

  /** One pixel, in the pack's units. */
  get pixel() {
    return 1 / (this.scale * this.stretch);
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointAt(event) {
    const toWorld = /** @type {SVGGraphicsElement} */ (this.world).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toWorld);
    return { x, y };
  }

  /** As a table has it: on the picture, and no finer than can be seen. @param {Files} files @param {Point} point */
  settled(files, { x, y }) {
    const decimals = Math.max(0, Math.ceil(Math.log10(this.stretch / 5)));
    /** @type {(figure: number, most: number) => number} */
    const fit = (figure, most) => Number((pictureOf(files) ? Math.min(Math.max(figure, 0), most) : figure).toFixed(decimals));
    return { x: fit(x, this.box.width), y: fit(y, this.box.height) };
  }

  /** @param {Point} point */
  pinAt(point, reach = fingerReach) {
    return nearest(this.placed, ({ at }) => distance(at, point), reach * this.pixel);
  }

  /** @param {Point} point */
  shapeAt(point) {
    return [...this.shapes].find(([, shape]) => /** @type {SVGPathElement} */ (shape).isPointInFill(new DOMPoint(point.x, point.y)))?.[0];
  }

  /** @param {Point} point */
  borderAt(point) {
    return nearest(this.borders, ([one, other]) => distanceToLine(point, one.at, other.at), (fingerReach / 2) * this.pixel);
  }

  /** @param {Point} point */
  showPoint({ x, y }) {
    this.reveal([{ x: (x - this.box.x) * this.stretch, y: (y - this.box.y) * this.stretch }]);
  }

  /** @param {PointerEvent} event */
  press(event) {
    super.press(event);
    // A second finger makes it a pinch.
    this.letGo(false);
    const point = this.pointAt(event);
    const place = this.pointers.size === 1 && this.pinAt(point);
    if (place && this.hands.mayDrag(place, event.pointerType === 'mouse')) this.held = { place, grip: point };
  }

  /** @param {PointerEvent} event */
  drag(event) {
    if (!this.held) return super.drag(event);
    const { place, grip } = this.held;
    const point = this.pointAt(event);
    if (!this.held.to && distance(point, grip) < 7 * this.pixel) return;
    this.travelled = Infinity;
    this.frame.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.held.to = { x: place.at.x + point.x - grip.x, y: place.at.y + point.y - grip.y };
    this.hands.drag(place, this.held.to, false);
  }

  /** @param {boolean} dropped */
  letGo(dropped) {
    const { held } = this;
    this.held = null;
    if (held?.to) this.hands.drag(held.place, dropped ? held.to : held.place.at, dropped);
  }

  /** Pins keep their size on the screen, unless they would cover each other. */
  draw() {
    super.draw();
    if (!this.scale) return;
    const room = this.spacing / this.pixel;
    this.svg.style.setProperty('--unit', String(this.pixel * Math.min(1, Math.max(room / 80, room < 26 ? 0.4 : 0.75))));
    this.svg.classList.toggle('crowded', room < 26);
  }

  /** The sheet stays still under single edits. @param {Files} files */
  fit(files) {
    const picture = pictureOf(files);
    const fitted = { count: this.placed.length, ground: `${picture?.hash} ${Boolean(files['shapes.json'])}` };
    const steady = fitted.ground === this.fitted.ground && Math.abs(fitted.count - this.fitted.count) <= 1;
    const isNewGround = fitted.ground !== this.fitted.ground;
    this.fitted = fitted;
    if (steady && (picture || this.held || this.placed.every(({ at }) => holds(this.box, { ...at, width: 0, height: 0 })))) return;
    this.box = picture ? { x: 0, y: 0, width: picture.width, height: picture.height } : sheetRound(files);
    this.sheet = { width: this.box.width * this.stretch, height: this.box.height * this.stretch };
    this.scale = 0;
    this.world.setAttribute('transform', `scale(${this.stretch}) translate(${-this.box.x} ${-this.box.y})`);
    for (const [name, figure] of Object.entries(this.box)) this.layers.paper.setAttribute(name, String(figure));
    if (isNewGround) this.layers.picture.replaceChildren(picture ? drawn('image', { ...this.box, href: `${base}/picture/${picture.hash}`, preserveAspectRatio: 'none' }) : '');
    this.svg.classList.toggle('pictured', Boolean(picture));
    this.svg.classList.toggle('shaped', Boolean(files['shapes.json']));
  }

  /** @param {Files} files @param {number} chosen a row @param {Map<number, string>} marks a class for each row that has a fault */
  paint(files, chosen, marks) {
    this.placed = placedOf(files);
    const places = placesOf(files);
    const pairs = this.placed.flatMap((place) => [...place.next].filter((row) => row > place.row).map((row) => [place, places[row]]));
    this.borders = /** @type {[Placed, Placed][]} */ (pairs.filter(([, other]) => other.at));
    const sample = this.placed.filter((_, at) => at % Math.ceil(this.placed.length / 40) === 0);
    const gaps = sample.map((place) => Math.min(...this.placed.map(({ at }) => distance(at, place.at) || Infinity)));
    this.spacing = gaps.sort((one, other) => one - other)[gaps.length >> 1] ?? Infinity;
    this.fit(files);

    const factions = factionsOf(files);
    const owners = new Map(factions.flatMap((faction) => faction.homes.map((home) => [home, faction])));
    /** @type {(element: SVGElement, place: Place) => SVGElement} */
    const coloured = (element, { key, kind }) => {
      element.classList.add(kind);
      element.classList.toggle('home', owners.has(key));
      if (owners.has(key)) element.style.setProperty('--colour', owners.get(key)?.colour ?? '');
      return element;
    };
    if (!this.held) this.paintShapes(files, coloured);
    this.paintBorders(chosen);
    const pins = this.placed.map((place) => {
      const disc = owners.get(place.key)?.homes[0] === place.key ? drawn('rect', { class: 'disc', x: -9, y: -9, width: 18, height: 18 }) : drawn('circle', { class: 'disc', r: 8 });
      const parts = drawn('g', {}, drawn('circle', { class: 'ring', r: 15 }), disc, drawn('text', { y: 25 }, place.name));
      const classes = `pin ${marks.get(place.row) ?? ''} ${place.row === chosen ? 'chosen' : ''}`;
      return coloured(drawn('g', { class: classes, transform: `translate(${place.at.x} ${place.at.y})` }, parts), place);
    });
    this.layers.pins.replaceChildren(...pins);
    this.draw();
  }

  /** @param {Files} files @param {(element: SVGElement, place: Place) => SVGElement} coloured */
  paintShapes(files, coloured) {
    const { byKey, offMap } = shapesOf(files);
    this.shapes = new Map();
    for (const place of placesOf(files)) {
      const rings = byKey.get(place.key);
      if (rings) this.shapes.set(place, coloured(drawn('path', { class: 'shape', d: pathOf(rings) }), place));
    }
    this.layers.shapes.replaceChildren(drawn('path', { class: 'shape off', d: pathOf(offMap) }), ...this.shapes.values());
  }

  /** @param {number} chosen */
  paintBorders(chosen) {
    const isWet = (/** @type {Placed[]} */ ends) => ends.some(({ kind }) => kind === 'sea' || kind === 'deep');
    /** @type {(name: string, wanted: (ends: Placed[]) => boolean) => SVGElement} */
    const lines = (name, wanted) => drawn('path', { class: `links ${name}`, d: this.borders.filter(wanted).map(([{ at }, { at: to }]) => `M${at.x} ${at.y} ${to.x} ${to.y}`).join('') });
    this.layers.links.replaceChildren(
      lines('halo', () => true),
      lines('dry', (ends) => !isWet(ends)),
      lines('wet', isWet),
      lines('lit', (ends) => ends.some(({ row }) => row === chosen)),
    );
  }

  /** A grid that is not laid yet. @param {number[][][]} rings */
  paintTrial(rings) {
    this.layers.trial.setAttribute('d', pathOf(rings));
  }
}
