// sgu125's story: values go in from the highest down, or a conflict is shown.

import { cols, place, plural, rowOf, separateCells } from "replay/data.js";
import { TONE } from "replay/palette.js";

/** @typedef {{counts: number[], digits: number[], greater: number[][], levels: number[]}} Solved */
/** @typedef {{counts: string, conflict: number[], reason: string}} Unsolvable */

/** @param {Solved | Unsolvable} story */
export const makeScene = (story) =>
  "digits" in story ? solvedScene(story) : unsolvableScene(story);

/**
 * @param {Solved} story
 * @returns {import("replay/main.js").Scene}
 */
function solvedScene({ counts, digits, greater, levels }) {
  const ids = separateCells();
  /** @type {(cell: number, frame: number) => boolean} */
  const isPlaced = (cell, frame) => frame > 0 && digits[cell] >= levels[frame - 1];
  /** @type {(cell: number, frame: number) => number} */
  const remaining = (cell, frame) =>
    greater[cell].filter((other) => !isPlaced(other, frame)).length;

  return {
    last: levels.length,
    seconds: () => 1.1,
    hint: "Point at a cell to see its count and its greater neighbours.",
    legend: [
      { text: "(n): it still needs n greater neighbours.", tone: TONE.plain },
      { text: "The value just placed", tone: TONE.orange },
      { text: "Higher values, placed before", tone: TONE.sky },
      { text: "Points to a greater neighbour", tone: TONE.ink, mark: "→" },
    ],
    picture: (frame, pointed) => ({
      ids,
      tone(id) {
        if (!isPlaced(id - 1, frame)) return TONE.plain;
        return digits[id - 1] === levels[frame - 1] ? TONE.orange : TONE.sky;
      },
      label: (cell) => (isPlaced(cell, frame) ? `${digits[cell]}` : `(${remaining(cell, frame)})`),
      annotate(pen) {
        if (pointed !== null) pen.box(pointed, TONE.ink);
        if (!pen.isClose) return;
        pen.forEachVisible((cell, row, col) => {
          for (const other of greater[cell].filter((other) => isPlaced(other, frame))) {
            const [down, right] = [rowOf(other) - row, (other % cols) - col];
            pen.arrow(row + 0.5 + down / 2, col + 0.5 + right / 2, down, right, 0.22, TONE.ink);
          }
        });
      },
    }),
    caption(frame) {
      if (frame === 0) return "The input: how many greater neighbours each cell must have.";
      const value = levels[frame - 1];
      const cells = plural(digits.filter((digit) => digit === value).length, "cell");
      const next =
        frame === levels.length ? "This is the answer." : "The counts beside them go down.";
      return `${value} goes into ${cells} with no count remaining. ${next}`;
    },
    describe(cell) {
      const lines = greater[cell].map((other) => ({
        text: `The ${digits[other]} at ${place(other)}`,
      }));
      const text = `Its value is ${digits[cell]}, and it has ${plural(counts[cell], "greater neighbour")}.`;
      return { title: `The cell at ${place(cell)}`, lines: [{ text }, ...lines] };
    },
  };
}

/**
 * @param {Unsolvable} story
 * @returns {import("replay/main.js").Scene}
 */
function unsolvableScene({ counts, conflict, reason }) {
  const ids = separateCells();
  const guilty = new Set(conflict);
  return {
    last: 1,
    seconds: () => 1.1,
    focus: conflict[0],
    hint: "Point at a cell to see whether it is part of the conflict.",
    legend: [
      { text: "(n): it must have n greater neighbours.", tone: TONE.plain },
      { text: "Framed: counts that cannot all hold", tone: TONE.orange },
    ],
    picture: (frame) => ({
      ids,
      tone: (id) => (frame && guilty.has(id - 1) ? TONE.orange : TONE.plain),
      label: (cell) => `(${counts[cell]})`,
      annotate(pen) {
        for (const cell of frame ? conflict : []) pen.box(cell, TONE.ink);
      },
    }),
    caption: (frame) =>
      frame
        ? `NO SOLUTION. ${reason}`
        : "The input: how many greater neighbours each cell must have.",
    describe(cell) {
      const role = guilty.has(cell)
        ? "It is part of the conflict."
        : "The conflict stands without it.";
      return {
        title: `The cell at ${place(cell)}`,
        lines: [{ text: `Its count is ${counts[cell]}. ${role}` }],
      };
    },
  };
}
