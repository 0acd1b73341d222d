// The user's output beside the right one.

import { Board } from "replay/board.js";
import { element, separateCells, unpackGrid } from "replay/data.js";
import { TONE } from "replay/palette.js";

/** The ids of an attempt's cells. */
const [KEPT, EXTRA, MISSING] = [1, 2, 3];

/**
 * @param {import("replay/data.js").AttemptData} attempt
 * @param {import("replay/paint.js").Picture} answer
 * @returns {Promise<Board[]>}
 */
export async function showAttempt(attempt, answer) {
  element("attempt").hidden = false;
  element("attempt").classList.toggle("accepted", attempt.accepted);
  for (const reason of attempt.reasons) {
    element("reasons").appendChild(document.createElement("p")).textContent = reason;
  }

  const boards = [new Board(element("expected")), new Board(element("actual"))];
  boards[0].picture = answer;
  boards[1].picture = await pictureOf(attempt, answer);
  boards[1].camera = boards[0].camera;
  for (const board of boards) {
    board.onMove = () => {
      for (const each of boards) each.draw();
    };
  }
  if (attempt.wrong.length) {
    boards[0].lookAt(attempt.wrong[0]);
    element("actual-caption").textContent = attempt.grid
      ? "Yours: ✕ extra, □ missing"
      : "Yours: □ wrong";
  }
  if (!boards[1].picture) {
    element("actual-stage").hidden = true;
    element("actual-text").hidden = false;
    element("actual-text").textContent = attempt.text || "(nothing)";
  }
  return boards;
}

/**
 * @param {import("replay/data.js").AttemptData} attempt
 * @param {import("replay/paint.js").Picture} answer
 * @returns {Promise<import("replay/paint.js").Picture | null>}
 */
async function pictureOf({ grid, values, wrong }, answer) {
  if (values) {
    const marked = new Set(wrong);
    return {
      ids: separateCells(),
      tone: (id) => (marked.has(id - 1) ? TONE.orange : TONE.plain),
      label: (cell) => values[cell],
      annotate: (pen) =>
        pen.isClose && pen.forEachVisible((cell) => marked.has(cell) && pen.box(cell, TONE.ink)),
    };
  }
  if (grid === null) return null;
  const ids = (await unpackGrid(grid)).map((filled, cell) => {
    if (answer.ids[cell]) return filled ? KEPT : MISSING;
    return filled ? EXTRA : 0;
  });
  return {
    ids,
    tone: (id) => [TONE.empty, TONE.rock, TONE.red, TONE.plain][id],
    annotate(pen) {
      const mark = (/** @type {number} */ cell) => {
        if (ids[cell] === EXTRA) pen.cross(cell, TONE.ink);
        if (ids[cell] === MISSING) pen.box(cell, TONE.ink);
      };
      if (pen.view.scale >= 10 * devicePixelRatio) pen.forEachVisible(mark);
      else wrong.slice(0, 200).forEach(mark);
    },
  };
}
