// Drawing a picture on a canvas, at any zoom.

import { cols, rows } from "replay/data.js";
import { TONE } from "replay/palette.js";
import { Pen } from "replay/pen.js";

/**
 * @typedef {object} Picture
 * @property {Int32Array} ids What each cell belongs to. 0 is empty, and equal ids are drawn joined.
 * @property {(id: number) => number} tone An index into the palette.
 * @property {(id: number) => boolean} [isMoving] Whether it has just come from the row above.
 * @property {(id: number) => boolean} [isDimmed]
 * @property {(cell: number) => string} [label]
 * @property {(pen: Pen) => void} [annotate]
 */

/** Below this many pixels a cell, cells are sampled and not drawn one by one. */
const DETAIL_SCALE = 7;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {import("replay/pen.js").View} view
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
