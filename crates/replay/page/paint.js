// Drawing a picture on a canvas, at any zoom.

import { cols, rowOf, rows } from "./data.js";

/**
 * @typedef {object} Picture
 * @property {Int32Array} ids What each cell belongs to. 0 is empty, and equal ids are drawn joined.
 * @property {(id: number) => number} tone An index into the palette.
 * @property {(id: number) => boolean} [isMoving] Whether it has just come from the row above.
 * @property {(id: number) => boolean} [isDimmed]
 * @property {(cell: number) => string} [label]
 * @property {(pen: Pen) => void} [annotate]
 */
/** @typedef {{left: number, top: number, scale: number}} View In canvas pixels. */

/** The first seven tones are Okabe and Ito's, which colour-blind readers can tell apart. */
const PIECES = ["#e69f00", "#56b4e9", "#009e73", "#e6d72a", "#0072b2", "#d55e00", "#cc79a7"];
export const TONE = {
  orange: 0,
  sky: 1,
  green: 2,
  blue: 4,
  red: 5,
  rock: 7,
  plain: 8,
  empty: 9,
  ink: 10,
  onPiece: 11,
};
const LIGHT = [...PIECES, "#7d8794", "#dcdfe4", "#f1f0eb", "#1d2127", "#11141a"];
const DARK = [...PIECES, "#717c8b", "#363d49", "#12151a", "#e9ebee", "#11141a"];
/** Below this many pixels a cell, cells are sampled and not drawn one by one. */
const DETAIL_SCALE = 7;

export function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** @param {number} tone */
export const colour = (tone) => (isDark() ? DARK : LIGHT)[tone];

/** Draws in the grid's own coordinates. */
export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   */
  constructor(context, view) {
    this.context = context;
    this.view = view;
    this.palette = isDark() ? DARK : LIGHT;
    /** Marks stay visible however far the view is zoomed out. */
    this.size = Math.max(view.scale, 12 * devicePixelRatio);
    const { width, height } = context.canvas;
    /** @type {(start: number, length: number, count: number) => number[]} */
    const span = (start, length, count) => [
      Math.max(0, Math.floor(-start / view.scale)),
      Math.min(count, Math.ceil((length - start) / view.scale) + 1),
    ];
    this.visibleRows = span(view.top, height, rows);
    this.visibleCols = span(view.left, width, cols);
  }

  /** @param {number} col */
  x = (col) => Math.round(this.view.left + col * this.view.scale);
  /** @param {number} row */
  y = (row) => Math.round(this.view.top + row * this.view.scale);

  /** Whether cells are large enough to carry text and arrows. */
  get isClose() {
    return this.view.scale >= 14 * devicePixelRatio;
  }

  /** @param {(cell: number, row: number, col: number) => void} visit */
  forEachVisible(visit) {
    const [[firstRow, endRow], [firstCol, endCol]] = [this.visibleRows, this.visibleCols];
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) visit(row * cols + col, row, col);
    }
  }

  /**
   * Strokes lines through points given in units of a mark's size, from a place in the grid.
   * @param {number} row
   * @param {number} col
   * @param {number[][]} lines Each is x, y, x, y, and so on.
   * @param {number} tone
   */
  strokes(row, col, lines, tone, weight = 0.08) {
    const { context, size } = this;
    context.beginPath();
    for (const line of lines) {
      for (let i = 0; i < line.length; i += 2) {
        context[i ? "lineTo" : "moveTo"](
          this.x(col) + line[i] * size,
          this.y(row) + line[i + 1] * size,
        );
      }
    }
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = Math.max(1.5, weight * size);
    context.strokeStyle = this.palette[tone];
    context.stroke();
  }

  /** @type {(cell: number, tone: number) => void} */
  cross = (cell, tone) =>
    this.strokes(
      rowOf(cell) + 0.5,
      (cell % cols) + 0.5,
      [
        [-0.25, -0.25, 0.25, 0.25],
        [0.25, -0.25, -0.25, 0.25],
      ],
      tone,
      0.11,
    );

  /** @type {(cell: number, tone: number) => void} */
  box = (cell, tone) =>
    this.strokes(
      rowOf(cell) + 0.5,
      (cell % cols) + 0.5,
      [[-0.4, -0.4, 0.4, -0.4, 0.4, 0.4, -0.4, 0.4, -0.4, -0.4]],
      tone,
      0.06,
    );

  /**
   * An arrow centred on a place. It has a shaft, so that nobody reads it as "less than".
   * @type {(row: number, col: number, down: number, right: number, length: number, tone: number) => void}
   */
  arrow = (row, col, down, right, length, tone) => {
    /** @type {(along: number, across: number) => number[]} */
    const point = (along, across) => [
      (right * along + down * across) * length,
      (down * along + right * across) * length,
    ];
    const [tail, tip] = [point(-0.5, 0), point(0.5, 0)];
    this.strokes(
      row,
      col,
      [
        [...tail, ...tip],
        [...point(0.15, 0.3), ...tip, ...point(0.15, -0.3)],
      ],
      tone,
      length / 7,
    );
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {View} view
 * @param {number} lag How much of a row the moving cells have still to fall.
 */
export function paint(context, picture, view, lag) {
  const pen = new Pen(context, view);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (view.scale < DETAIL_SCALE * Math.sqrt(devicePixelRatio)) sample(pen, picture);
  else drawCells(pen, picture, lag);
  picture.annotate?.(pen);
}

/**
 * Costs as much as the canvas has pixels, however many cells there are.
 * @param {Pen} pen
 * @param {Picture} picture
 */
function sample(pen, { ids, tone, isDimmed }) {
  const { context, view } = pen;
  const [left, top] = [Math.max(0, pen.x(0)), Math.max(0, pen.y(0))];
  const width = Math.max(2, Math.min(context.canvas.width, pen.x(cols)) - left);
  const height = Math.max(2, Math.min(context.canvas.height, pen.y(rows)) - top);
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const abgr = (/** @type {string} */ hex) =>
    Number.parseInt(hex.slice(5) + hex.slice(3, 5) + hex.slice(1, 3), 16);
  const colours = pen.palette.map(abgr);
  /** @type {(pixel: number, start: number, count: number) => number} */
  const under = (pixel, start, count) =>
    Math.max(0, Math.min(count - 1, Math.floor((pixel + 0.5 - start) / view.scale)));
  const colAt = Int32Array.from({ length: width }, (_, x) => under(left + x, view.left, cols));
  for (let y = 0; y < height; y++) {
    const rowStart = under(top + y, view.top, rows) * cols;
    for (let x = 0; x < width; x++) {
      const id = ids[rowStart + colAt[x]];
      const alpha = id && isDimmed?.(id) ? 0x50000000 : 0xff000000;
      pixels[y * width + x] = alpha | colours[id ? tone(id) : TONE.empty];
    }
  }
  context.putImageData(image, left, top);
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} lag
 */
function drawCells(pen, { ids, tone, isMoving, isDimmed, label }, lag) {
  const { context, x, y, view, palette } = pen;
  context.fillStyle = palette[TONE.empty];
  context.fillRect(x(0), y(0), x(cols) - x(0), y(rows) - y(0));
  const inset = Math.round(view.scale * (label ? 0.17 : 0.04));
  const dot = Math.max(1, Math.round(view.scale / 24));
  context.fillStyle = palette[TONE.plain];
  if (pen.isClose)
    pen.forEachVisible((_, row, col) =>
      context.fillRect(x(col + 0.5) - dot, y(row + 0.5) - dot, 2 * dot, 2 * dot),
    );

  context.textAlign = "center";
  context.textBaseline = "middle";
  context.font = `600 ${view.scale * 0.32}px system-ui, sans-serif`;
  pen.forEachVisible((cell, row, col) => {
    const id = ids[cell];
    if (!id) return;
    const at = row - (isMoving?.(id) ? lag : 0);
    const [width, height] = [x(col + 1) - x(col) - 2 * inset, y(at + 1) - y(at) - 2 * inset];
    const [right, below] = [col + 1 < cols && ids[cell + 1] === id, ids[cell + cols] === id];
    const [left, top] = [x(col) + inset, y(at) + inset];
    context.globalAlpha = isDimmed?.(id) ? 0.25 : 1;
    context.fillStyle = palette[tone(id)];
    // The gaps between cells of one piece are filled, so that its outline shows.
    context.fillRect(left, top, width + (right ? 2 * inset : 0), height);
    const corner = right && ids[cell + cols + 1] === id;
    if (below) context.fillRect(left, top + height, width + (corner ? 2 * inset : 0), 2 * inset);
    if (label && pen.isClose) {
      context.fillStyle = palette[tone(id) === TONE.plain ? TONE.ink : TONE.onPiece];
      context.fillText(label(cell), x(col + 0.5), y(at + 0.52), width);
    }
  });
  context.globalAlpha = 1;
}
