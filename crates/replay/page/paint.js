// Drawing a picture on a canvas, at any zoom.

import { cols, rowOf, rows } from "replay/data.js";
import { currentPalette, TONE } from "replay/palette.js";

/** @typedef {import("replay/pen.js").Pen} Pen */
/**
 * @typedef {object} Picture
 * @property {Int32Array} ids What each cell belongs to. 0 is empty, and equal ids are drawn joined.
 * @property {(id: number) => number} tone An index into the palette.
 * @property {import("replay/main.js").Line[]} legend The key to just what it shows.
 * @property {(id: number) => boolean} [isMoving] Whether it has just come from the row above.
 * @property {(id: number) => boolean} [isLit] Whether it wins a pixel that it shares with others.
 * @property {boolean} [dimsTheRest]
 * @property {(cell: number) => string} [label]
 * @property {(cell: number) => string} [note] Small text in the cell's corner.
 * @property {Int32Array} [wrong] The cells in which the user's output differs, in order.
 * @property {(pen: Pen) => void} [annotate]
 */

/** Below this many pixels a cell, cells are plain dots. */
const DETAIL_SCALE = 7;
const dots = document.createElement("canvas");

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} lag How much of a row the moving cells have still to fall.
 */
export function paint(pen, picture, lag) {
  const { context, view } = pen;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (view.scale < DETAIL_SCALE * Math.sqrt(devicePixelRatio)) drawDots(pen, picture);
  else drawCells(pen, picture, lag);
  picture.annotate?.(pen);
}

/**
 * A pixel for each block of cells. It shows a piece if any cell of the block has one, and a wrong
 * cell before all else.
 * @param {Picture} picture
 * @param {number[]} rowRange
 * @param {number[]} colRange
 * @param {number[]} block Its rows and columns.
 */
export function thumbnail(picture, [top, bottom], [left, right], [tall, wide]) {
  const { ids, tone, isLit, dimsTheRest, wrong = [] } = picture;
  const image = new ImageData(Math.ceil((right - left) / wide), Math.ceil((bottom - top) / tall));
  const pixelOf = Int32Array.from({ length: right - left }, (_, col) => col / wide);
  const lineOf = (/** @type {number} */ row) => Math.floor((row - top) / tall) * image.width;
  const shown = new Int32Array(image.width * image.height);
  for (let row = top; row < bottom; row++) {
    const [line, first] = [lineOf(row), row * cols + left];
    for (let col = 0; col < right - left; col++) {
      const id = ids[first + col];
      if (id !== 0 && (isLit === undefined || shown[line + pixelOf[col]] === 0 || isLit(id)))
        shown[line + pixelOf[col]] = id;
    }
  }
  const pixels = new Uint32Array(image.data.buffer);
  const abgr = (/** @type {string} */ hex) =>
    Number.parseInt(hex.slice(5) + hex.slice(3, 5) + hex.slice(1, 3), 16);
  const colours = currentPalette().map(abgr);
  shown.forEach((id, pixel) => {
    const alpha = id && dimsTheRest && !isLit?.(id) ? 0x50000000 : 0xff000000;
    pixels[pixel] = alpha | colours[id ? tone(id) : TONE.empty];
  });
  for (const cell of wrong) {
    const [row, col] = [rowOf(cell), cell % cols];
    if (row >= top && row < bottom && col >= left && col < right)
      pixels[lineOf(row) + pixelOf[col - left]] = 0xff000000 | colours[wrongTone(picture, cell)];
  }
  return image;
}

/** @type {(picture: Picture, cell: number) => number} */
const wrongTone = ({ ids, label }, cell) => (ids[cell] && !label ? TONE.missing : TONE.extra);

/**
 * @param {Pen} pen
 * @param {Picture} picture
 */
function drawDots({ context, view, x, y, visibleRows, visibleCols }, picture) {
  // A block covers at least one whole pixel, so none is lost. Blocks do not shift with the view.
  const block = Math.ceil(1 / view.scale);
  const [[top, bottom], [left, right]] = [visibleRows, visibleCols].map(([first, end]) => [
    first - (first % block),
    end,
  ]);
  const image = thumbnail(picture, [top, bottom], [left, right], [block, block]);
  Object.assign(dots, { width: image.width, height: image.height });
  dots.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const [width, height] = [
    Math.max(image.width, x(right) - x(left)),
    Math.max(image.height, y(bottom) - y(top)),
  ];
  context.drawImage(dots, x(left), y(top), width, height);
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} lag
 */
function drawCells(pen, picture, lag) {
  const { ids, tone, isMoving, isLit, dimsTheRest, label } = picture;
  const { context, x, y, view, palette } = pen;
  context.fillStyle = palette[TONE.empty];
  context.fillRect(x(0), y(0), x(cols) - x(0), y(rows) - y(0));
  const inset = Math.round(view.scale * (label && pen.isClose ? 0.12 : 0.04));
  const dot = Math.max(1, Math.round(view.scale / 24));
  context.fillStyle = palette[TONE.plain];
  if (pen.isClose)
    pen.forEachVisible((_, row, col) =>
      context.fillRect(x(col + 0.5) - dot, y(row + 0.5) - dot, 2 * dot, 2 * dot),
    );

  pen.forEachVisible((cell, row, col) => {
    const id = ids[cell];
    if (!id) return;
    const at = row - (isMoving?.(id) ? lag : 0);
    const [width, height] = [x(col + 1) - x(col) - 2 * inset, y(at + 1) - y(at) - 2 * inset];
    const [right, below] = [col + 1 < cols && ids[cell + 1] === id, ids[cell + cols] === id];
    const [left, top] = [x(col) + inset, y(at) + inset];
    context.globalAlpha = dimsTheRest && !isLit?.(id) ? 0.25 : 1;
    context.fillStyle = palette[tone(id)];
    // The gaps between cells of one piece are filled, so that its outline shows.
    context.fillRect(left, top, width + (right ? 2 * inset : 0), height);
    const corner = right && ids[cell + cols + 1] === id;
    if (below) context.fillRect(left, top + height, width + (corner ? 2 * inset : 0), 2 * inset);
  });
  context.globalAlpha = 1;
  const wrong = drawWrongCells(pen, picture, inset);
  if (label && pen.isClose) drawLabels(pen, picture, wrong);
}

/**
 * Returns those that are in sight. Each mark is as large as its cell.
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} inset
 */
function drawWrongCells(pen, picture, inset) {
  const { context, x, y, palette } = pen;
  const [[top, bottom], [left, right]] = [pen.visibleRows, pen.visibleCols];
  const isInSight = (/** @type {number} */ cell) =>
    cell >= top * cols && cell < bottom * cols && cell % cols >= left && cell % cols < right;
  const cells = picture.wrong?.filter(isInSight) ?? [];
  for (const cell of cells) {
    const [row, col, tone] = [rowOf(cell), cell % cols, wrongTone(picture, cell)];
    /** @type {(gap: number, tone: number) => void} */
    const square = (gap, tone) => {
      context.fillStyle = palette[tone];
      context.fillRect(
        x(col) + gap,
        y(row) + gap,
        x(col + 1) - x(col) - 2 * gap,
        y(row + 1) - y(row) - 2 * gap,
      );
    };
    square(inset, tone);
    if (tone === TONE.missing) square(inset + Math.round(pen.view.scale / 5), TONE.empty);
    else if (pen.isClose && !picture.label) pen.cross(cell, TONE.onPiece);
  }
  return new Set(cells);
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Set<number>} wrong
 */
function drawLabels(
  { context, x, y, view, palette, forEachVisible },
  { ids, tone, label, note },
  wrong,
) {
  context.textAlign = "center";
  context.textBaseline = "middle";
  /** @type {(text: typeof label, size: number, down: number, right: number) => void} */
  const write = (text, size, down, right) => {
    context.font = `600 ${view.scale * size}px system-ui, sans-serif`;
    forEachVisible((cell, row, col) => {
      const isPlain = tone(ids[cell]) === TONE.plain && !wrong.has(cell);
      context.fillStyle = palette[isPlain ? TONE.ink : TONE.onPiece];
      context.fillText(text?.(cell) ?? "", x(col + right), y(row + down), 0.7 * view.scale);
    });
  };
  write(label, view.scale < 30 * devicePixelRatio ? 0.48 : 0.36, 0.53, 0.5);
  if (view.scale >= 30 * devicePixelRatio) write(note, 0.17, 0.24, 0.27);
}
