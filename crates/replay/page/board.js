// A canvas that shows a picture through a camera.

import { cols, rowOf, rows } from "replay/data.js";
import { paint } from "replay/paint.js";
import { TONE } from "replay/palette.js";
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
  /** @type {number | null} The cell that the keyboard has reached. */
  cursor = null;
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
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  /** The part of the canvas inside the rulers, in CSS pixels. */
  get #area() {
    const { top, left, right } = gutters(this.hasHeights);
    const [width, height] = [
      this.canvas.clientWidth - left - right,
      this.canvas.clientHeight - top,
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
    if (this.cursor !== null) pen.corners(this.cursor, TONE.ink);
    drawRulers(pen, this.hasHeights, this.margin);
    this.onDraw(picture, pen);
  }

  /**
   * @param {number} factor
   * @param {Point} [still] The point that does not move, if it is not the centre.
   */
  zoomBy(factor, still) {
    const { camera, scale: before } = this;
    const [right, down] = still ? this.#fromCentre(still) : [0, 0];
    camera.scale = before * factor <= this.#fit ? 0 : Math.min(before * factor, MAX_CELL);
    camera.col += right / before - right / this.scale;
    camera.row += down / before - down / this.scale;
    this.draw();
  }

  /** @type {(right: number, down: number) => void} In CSS pixels. */
  panBy = (right, down) => {
    this.camera.col += right / this.scale;
    this.camera.row += down / this.scale;
    this.draw();
  };

  /**
   * Centres a cell, and comes close enough to read it.
   * @param {number} cell
   */
  lookAt(cell) {
    if (this.scale < 0.6 * this.readable) this.camera.scale = this.readable;
    Object.assign(this.camera, { row: rowOf(cell) + 0.5, col: (cell % cols) + 0.5 });
  }

  /**
   * Centres a cell along each side on which it is out of sight.
   * @param {number} cell
   */
  reveal(cell) {
    const [{ camera, scale }, { width, height }] = [this, this.#area];
    const [row, col] = [rowOf(cell) + 0.5, (cell % cols) + 0.5];
    if (Math.abs(row - camera.row) > height / scale / 2 - 1) camera.row = row;
    if (Math.abs(col - camera.col) > width / scale / 2 - 1) camera.col = col;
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
    return {
      x: this.#area.x + ((cell % cols) + 0.5 - this.camera.col) * this.scale,
      y: this.#area.y + (rowOf(cell) + 0.5 - this.camera.row) * this.scale,
    };
  }
}
