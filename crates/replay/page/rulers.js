// Row and column numbers along the grid, which stay in sight however it is panned.

import { cols, rows } from "replay/data.js";
import { TONE } from "replay/palette.js";

/** In CSS pixels. */
const [LINE, DIGIT] = [18, 7];

/**
 * The room that the numbers need, in CSS pixels.
 * @param {boolean} hasHeights Whether the right side counts rows from the bottom.
 */
export function gutters(hasHeights) {
  const side = DIGIT * String(rows).length + 10;
  // The last two leave room for the ring round a cell at the edge.
  return {
    top: LINE,
    left: Math.max(side, 26),
    right: hasHeights ? Math.max(side, 42) : 10,
    bottom: 8,
  };
}

/**
 * The numbers from 1 to `count` that are in `visible`, in round steps of at least `least`.
 * @param {number[]} visible
 * @param {number} least
 */
function ticks([first, end], least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = [1, 2, 5, 10].map((it) => it * power).find((it) => it >= least) ?? power;
  const numbers = first === 0 && step > 2 ? [1] : [];
  for (let at = Math.ceil((first + 1) / step) * step; at <= end; at += step) numbers.push(at);
  return numbers;
}

/**
 * @param {import("replay/pen.js").Pen} pen
 * @param {boolean} hasHeights
 * @param {number} margin Room beside the grid, in cells.
 */
export function drawRulers(pen, hasHeights, margin) {
  const { context, x, y, view } = pen;
  const { width, height } = context.canvas;
  const [room, unit] = [gutters(hasHeights), devicePixelRatio];
  const top = Math.max(room.top * unit, y(0));
  const left = Math.max(room.left * unit, x(-margin));
  const right = Math.min(width - room.right * unit, x(cols + margin));
  context.clearRect(0, 0, width, room.top * unit);
  context.clearRect(0, 0, room.left * unit, height);
  if (hasHeights) context.clearRect(width - room.right * unit, 0, width, height);
  context.font = `${11 * unit}px system-ui, sans-serif`;
  context.fillStyle = pen.palette[TONE.faint];
  context.textBaseline = "middle";
  const heading = top - (LINE / 2) * unit;

  context.textAlign = "center";
  const across = ((DIGIT * String(cols).length + 8) * unit) / view.scale;
  for (const col of ticks(pen.visibleCols, across)) {
    if (x(col - 0.5) >= left && x(col - 0.5) <= right - (hasHeights ? 8 * unit : 0))
      context.fillText(`${col}`, x(col - 0.5), heading);
  }
  /** @type {(number: number, row: number, at: number) => void} */
  const label = (number, row, at) => {
    if (y(row + 0.5) >= top) context.fillText(`${number}`, at, y(row + 0.5));
  };
  const [first, end] = pen.visibleRows;
  const down = (15 * unit) / view.scale;
  context.textAlign = "right";
  for (const row of ticks([first, end], down)) label(row, row - 1, left - 5 * unit);
  if (!hasHeights) return;
  context.fillText("row", left - 5 * unit, heading);
  context.textAlign = "left";
  context.fillText("height", right + 5 * unit, heading);
  for (const up of ticks([rows - end, rows - first], down)) label(up, rows - up, right + 5 * unit);
}
