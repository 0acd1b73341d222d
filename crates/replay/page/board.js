// A canvas that shows a picture through a camera.

import { cols, rowOf, rows } from "replay/data.js";
import { paint } from "replay/paint.js";
import { Pen } from "replay/pen.js";
import { drawRulers, gutters } from "replay/rulers.js";

/** The largest cell, in CSS pixels. */
const MAX_CELL = 110;
/** A grid that would be thinner than this when it is all on show opens zoomed in. */
const THINNEST = 40;

/** @typedef {{clientX: number, clientY: number}} Point */

export class Board {
  /** @type {import("replay/paint.js").Picture | null} */
  picture = null;
  lag = 0;
  /** @type {number | null} The cell that has the ring. */
  focus = null;
  /** @type {number | null} The cell that was last brought into sight. It stays there until a pan. */
  watched = null;
  /** CSS pixels a cell, where 0 shows the whole grid, and the centre in cells. */
  camera = { scale: 0, row: 0, col: 0 };
  /** @type {(picture: import("replay/paint.js").Picture, pen: Pen) => void} */
  onDraw = () => {};

  /**
   * @param {HTMLElement} canvas
   * @param {import("replay/main.js").Scene} scene
   */
  constructor(canvas, { margin = 0, hasHeights = false, readable = 16 }) {
    this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
    this.margin = margin;
    this.hasHeights = hasHeights;
    this.readable = readable;
    if (this.#fit < readable / 2 && this.#fit * Math.min(rows, cols) < THINNEST)
      this.camera.scale = readable;
    new ResizeObserver(() => {
      this.reveal(this.watched);
      this.draw();
    }).observe(canvas);
  }

  /** The part of the canvas inside the rulers, in CSS pixels. */
  get #area() {
    const { top, left, right, bottom } = gutters(this.hasHeights);
    const [width, height] = [
      this.canvas.clientWidth - left - right,
      this.canvas.clientHeight - top - bottom,
    ];
    return { x: left + width / 2, y: top + height / 2, width, height };
  }

  get #fit() {
    const { width, height } = this.#area;
    return Math.min(width / (cols + 2 * this.margin), height / rows, MAX_CELL);
  }

  get scale() {
    return Math.max(this.#fit, this.camera.scale);
  }

  get showsAll() {
    return this.camera.scale <= this.#fit;
  }

  /** Whether the whole grid is too fine to read. */
  get isLarge() {
    return this.#fit < 0.6 * this.readable;
  }

  draw() {
    const { canvas, camera, picture, scale } = this;
    const [context, area] = [canvas.getContext("2d"), this.#area];
    if (!context || !picture || area.width <= 0) return;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    /** @type {(centre: number, pixels: number, cells: number, margin: number) => number} */
    const keepInside = (centre, pixels, cells, margin) => {
      const reach = Math.max(0, cells / 2 + margin - pixels / scale / 2);
      return Math.max(cells / 2 - reach, Math.min(cells / 2 + reach, centre));
    };
    camera.col = keepInside(camera.col, area.width, cols, this.margin);
    camera.row = keepInside(camera.row, area.height, rows, 0);
    canvas.classList.toggle("zoomed", !this.showsAll);

    const pen = new Pen(context, {
      left: (area.x - camera.col * scale) * devicePixelRatio,
      top: (area.y - camera.row * scale) * devicePixelRatio,
      scale: scale * devicePixelRatio,
    });
    paint(pen, picture, this.lag);
    if (this.focus !== null) pen.ring(this.focus);
    drawRulers(pen, this.hasHeights, this.margin);
    this.onDraw(picture, pen);
  }

  /**
   * @param {number} factor
   * @param {Point} [still] The point that does not move, if it is not the focus or the centre.
   */
  zoomBy(factor, still) {
    const { camera, scale: before } = this;
    const held =
      [this.focus, this.watched].find((cell) => cell !== null && this.#isInSight(cell)) ?? null;
    const [right, down] = still
      ? this.#fromCentre(still)
      : held === null
        ? [0, 0]
        : this.#offset(held);
    camera.scale = before * factor <= this.#fit ? 0 : Math.min(before * factor, MAX_CELL);
    camera.col += right / before - right / this.scale;
    camera.row += down / before - down / this.scale;
    this.reveal(still ? null : held);
    this.draw();
  }

  /** @type {(right: number, down: number) => void} In CSS pixels. */
  panBy = (right, down) => {
    this.watched = null;
    this.camera.col += right / this.scale;
    this.camera.row += down / this.scale;
    this.draw();
  };

  /**
   * Centres a cell, and comes close enough to read it.
   * @param {number | null} cell
   */
  lookAt(cell) {
    if (cell === null) return;
    if (this.scale < 0.6 * this.readable) this.camera.scale = this.readable;
    Object.assign(this.camera, { row: rowOf(cell) + 0.5, col: (cell % cols) + 0.5 });
    this.watched = cell;
  }

  /**
   * Centres a cell along each side on which it is out of sight.
   * @param {number | null} cell
   */
  reveal(cell) {
    this.watched = cell;
    if (cell === null) return;
    const [{ camera, scale }, { width, height }, [right, down]] = [
      this,
      this.#area,
      this.#offset(cell),
    ];
    if (Math.abs(down) > height / 2 - scale) camera.row += down / scale;
    if (Math.abs(right) > width / 2 - scale) camera.col += right / scale;
  }

  /**
   * From the centre to the middle of a cell, in CSS pixels.
   * @param {number} cell
   */
  #offset(cell) {
    const { camera, scale } = this;
    return [((cell % cols) + 0.5 - camera.col) * scale, (rowOf(cell) + 0.5 - camera.row) * scale];
  }

  /** @param {number} cell */
  #isInSight(cell) {
    const [right, down] = this.#offset(cell).map(Math.abs);
    return right <= this.#area.width / 2 && down <= this.#area.height / 2;
  }

  get centre() {
    return Math.floor(this.camera.row) * cols + Math.floor(this.camera.col);
  }

  /** @param {Point} point */
  #fromCentre({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left - this.#area.x, clientY - top - this.#area.y];
  }

  /** @param {Point} point */
  cellAt(point) {
    const [right, down] = this.#fromCentre(point);
    const row = Math.floor(this.camera.row + down / this.scale);
    const col = Math.floor(this.camera.col + right / this.scale);
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
  }

  /**
   * The middle of a cell, in CSS pixels from the canvas's corner.
   * @param {number} cell
   */
  pointOf(cell) {
    const [right, down] = this.#offset(cell);
    return { x: this.#area.x + right, y: this.#area.y + down };
  }
}
