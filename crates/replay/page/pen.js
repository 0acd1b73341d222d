// Marks and arrows, placed by row and column.

import { cols, rowOf, rows } from "replay/data.js";
import { currentPalette, TONE } from "replay/palette.js";

/** @typedef {{left: number, top: number, scale: number}} View In canvas pixels. */

/** Draws in the grid's own coordinates. */
export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   */
  constructor(context, view) {
    this.context = context;
    this.view = view;
    this.palette = currentPalette();
    /** The size of a mark that must stay visible however far the view is zoomed out. */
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
  forEachVisible = (visit) => {
    const [[firstRow, endRow], [firstCol, endCol]] = [this.visibleRows, this.visibleCols];
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) visit(row * cols + col, row, col);
    }
  };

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
   * A circle round a cell, which shows on any colour.
   * @param {number} cell
   */
  ring(cell) {
    const { context, size } = this;
    const [x, y] = [this.x((cell % cols) + 0.5), this.y(rowOf(cell) + 0.5)];
    const width = Math.max(2 * devicePixelRatio, size / 24);
    context.beginPath();
    context.arc(x, y, 0.72 * size + width, 0, 2 * Math.PI);
    for (const tone of [TONE.empty, TONE.ink]) {
      context.lineWidth = tone === TONE.ink ? width : 2.5 * width;
      context.strokeStyle = this.palette[tone];
      context.stroke();
    }
  }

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
