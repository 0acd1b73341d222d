// The whole of a large grid, beside the board, with the part on show framed. A click travels there.

import { cols, element, rows } from "replay/data.js";
import { thumbnail } from "replay/paint.js";

/** In CSS pixels. A thin grid is stretched, so that it can be seen and hit. */
const [THINNEST, LONGEST] = [18, 130];

/** @param {import("replay/board.js").Board} board */
export function addOverview(board) {
  if (!board.isLarge) return;
  const [box, frame] = [element("overview"), element("overview-frame")];
  const canvas = /** @type {HTMLCanvasElement} */ (element("overview-picture"));
  const isThin = Math.min(rows, cols) * LONGEST < Math.max(rows, cols) * THINNEST;
  const length = (/** @type {number} */ side) => {
    if (isThin) return side > Math.min(rows, cols) ? "auto" : `${THINNEST}px`;
    return `min(${(side / Math.max(rows, cols)) * LONGEST}px, ${(side / Math.max(rows, cols)) * 20}vw)`;
  };
  Object.assign(box.style, { width: length(cols), height: length(rows) });
  box.hidden = false;
  box.classList.toggle("thin", isThin);
  element("stage").classList.toggle("wide", cols > 2 * rows);

  /** @param {PointerEvent} event */
  const travel = (event) => {
    const { left, top, width, height } = box.getBoundingClientRect();
    board.camera.row = ((event.clientY - top) / height) * rows;
    board.camera.col = ((event.clientX - left) / width) * cols;
    board.panBy(0, 0);
  };
  box.addEventListener("pointerdown", (event) => {
    box.setPointerCapture(event.pointerId);
    travel(event);
  });
  box.addEventListener(
    "pointermove",
    (event) => box.hasPointerCapture(event.pointerId) && travel(event),
  );

  /** @type {import("replay/paint.js").Picture | null} */
  let drawn = null;
  board.onDraw = (picture, pen) => {
    // It keeps its room, so that zooming does not move the board.
    if (box.classList.toggle("idle", board.showsAll)) return;
    if (picture !== drawn) {
      drawn = picture;
      const block = [rows / box.clientHeight, cols / box.clientWidth].map(Math.ceil);
      const image = thumbnail(picture, [0, rows], [0, cols], block);
      Object.assign(canvas, { width: image.width, height: image.height });
      canvas.getContext("2d")?.putImageData(image, 0, 0);
    }
    const [[top, bottom], [left, right]] = [pen.visibleRows, pen.visibleCols];
    Object.assign(frame.style, {
      top: `${(100 * top) / rows}%`,
      left: `${(100 * left) / cols}%`,
      height: `${(100 * (bottom - top)) / rows}%`,
      width: `${(100 * (right - left)) / cols}%`,
    });
  };
}
