// Panning and zooming the map by touch, mouse, wheel and keyboard.

/** @typedef {{x: number, y: number}} Point */

/** Pixels to a unit of the sheet. */
const closestScale = 2.4;
const openingScale = 0.9;
const legibleScale = 0.55;
/** A pointer that moves fewer pixels than this has tapped. */
const dragThreshold = 7;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Where a place or a counter is on the sheet. @param {Element} element @returns {Point} */
export function pointOf(element) {
  return { x: Number(element.getAttribute('data-x')), y: Number(element.getAttribute('data-y')) };
}

export class View {
  /** @param {HTMLElement} frame holds the map's <svg> */
  constructor(frame) {
    this.frame = frame;
    this.svg = /** @type {SVGSVGElement} */ (frame.querySelector('svg'));
    this.sheet = { width: this.svg.viewBox.baseVal.width, height: this.svg.viewBox.baseVal.height };
    this.centre = { x: this.sheet.width / 2, y: this.sheet.height / 2 };
    this.scale = 0;
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    this.travelled = 0;
    this.pageScrolled = -Infinity;

    addEventListener('scroll', (event) => (this.pageScrolled = event.timeStamp));
    frame.addEventListener('pointerdown', (event) => this.press(event));
    frame.addEventListener('pointermove', (event) => this.drag(event));
    addEventListener('pointerup', (event) => this.pointers.delete(event.pointerId));
    addEventListener('pointercancel', (event) => this.pointers.delete(event.pointerId));
    frame.addEventListener('click', (event) => this.travelled > dragThreshold && event.stopPropagation(), true);
    frame.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    frame.addEventListener('keydown', (event) => this.key(event));
    addEventListener('beforeprint', () => this.svg.setAttribute('viewBox', `0 0 ${this.sheet.width} ${this.sheet.height}`));
    addEventListener('afterprint', () => this.draw());
    for (const button of frame.closest('.map')?.querySelectorAll('[data-zoom]') ?? []) {
      button.addEventListener('click', () => this.zoom(Number(button.getAttribute('data-zoom'))));
    }
    new ResizeObserver(() => this.draw()).observe(frame);
  }

  get wholeScale() {
    return Math.min(this.frame.clientWidth / this.sheet.width, this.frame.clientHeight / this.sheet.height);
  }

  draw() {
    if (this.wholeScale === 0 || matchMedia('print').matches) return;
    this.scale = clamp(this.scale, this.wholeScale, closestScale);
    const width = this.frame.clientWidth / this.scale;
    const height = this.frame.clientHeight / this.scale;
    /** @type {(centre: number, seen: number, whole: number) => number} */
    const within = (centre, seen, whole) => (seen >= whole ? whole / 2 : clamp(centre, seen / 2, whole - seen / 2));
    this.centre = { x: within(this.centre.x, width, this.sheet.width), y: within(this.centre.y, height, this.sheet.height) };
    const box = [this.centre.x - width / 2, this.centre.y - height / 2, width, height];
    this.svg.setAttribute('viewBox', box.map((figure) => figure.toFixed(1)).join(' '));
  }

  /** The middle of some points, and the scale at which all are in sight. @param {Point[]} points @param {number} margin */
  framing(points, margin) {
    const xs = points.map((point) => point.x);
    const ys = points.map((point) => point.y);
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    return {
      centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
      scale: Math.min(this.frame.clientWidth / (right - left + 2 * margin), this.frame.clientHeight / (bottom - top + 2 * margin)),
    };
  }

  /** Opens on these points, less the outliers that would make the map too small to read. @param {Point[]} points */
  visit(points) {
    if (points.length === 0) return;
    const remoteness = (/** @type {Point} */ from) => points.reduce((sum, to) => sum + Math.hypot(to.x - from.x, to.y - from.y), 0);
    const kept = [...points].sort((one, other) => remoteness(one) - remoteness(other));
    while (kept.length > 1 && this.framing(kept, 60).scale < legibleScale) kept.pop();
    const { centre, scale } = this.framing(kept, 100);
    this.centre = centre;
    this.scale = clamp(scale, legibleScale, openingScale);
    this.draw();
  }

  /** Moves only if some of these points are out of sight, and never zooms in. @param {Point[]} points */
  reveal(points) {
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    const edge = 20;
    if (points.every((at) => at.x > x + edge && at.x < x + width - edge && at.y > y + edge && at.y < y + height - edge)) return;
    const { centre, scale } = this.framing(points, 60);
    this.centre = centre;
    this.scale = Math.min(scale, this.scale);
    this.draw();
  }

  /** @param {number} right @param {number} down in pixels */
  pan(right, down) {
    this.centre = { x: this.centre.x + right / this.scale, y: this.centre.y + down / this.scale };
    this.draw();
  }

  /** @param {number} factor @param {Point} [about] a point of the window that stays still */
  zoom(factor, about) {
    const box = this.frame.getBoundingClientRect();
    const before = this.scale;
    this.scale = clamp(before * factor, this.wholeScale, closestScale);
    const shift = this.scale / before - 1;
    if (about) this.pan((about.x - box.x - box.width / 2) * shift, (about.y - box.y - box.height / 2) * shift);
    else this.draw();
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0) return;
    if (this.pointers.size === 0) this.travelled = 0;
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const was = this.pointers.get(event.pointerId);
    if (!was) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, now);
    this.travelled += Math.hypot(now.x - was.x, now.y - was.y);
    // Capturing any sooner would take a tap away from what was tapped.
    if (this.travelled > dragThreshold) this.frame.setPointerCapture(event.pointerId);
    if (!other) return this.pan(was.x - now.x, was.y - now.y);
    const spread = (/** @type {Point} */ finger) => Math.max(Math.hypot(finger.x - other.x, finger.y - other.y), 1);
    this.pan((was.x - now.x) / 2, (was.y - now.y) / 2);
    this.zoom(spread(now) / spread(was), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    // The wheel is the page's while that is scrolling, and when there is nothing more to zoom out to.
    const scrolls = event.timeStamp - this.pageScrolled < 250 || (event.deltaY > 0 && this.scale <= this.wholeScale);
    if (scrolls && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoom(Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5)), { x: event.clientX, y: event.clientY });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.pan(-80, 0),
      ArrowRight: () => this.pan(80, 0),
      ArrowUp: () => this.pan(0, -80),
      ArrowDown: () => this.pan(0, 80),
      '+': () => this.zoom(1.4),
      '=': () => this.zoom(1.4),
      '-': () => this.zoom(1 / 1.4),
      0: () => this.zoom(0),
    };
    if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  }
}
