// sgu125's story: values go in from the highest down, or a conflict is shown.

import { cols, place, plural, rowOf, separateCells } from "replay/data.js";
import { TONE } from "replay/palette.js";

/** @typedef {{counts: string[], digits: number[], greater: number[][], levels: number[]}} Solved */
/** @typedef {{counts: string[], conflict: number[], reason: string}} Unsolvable */

const INPUT = "The input: how many greater neighbours each cell must have.";

/** @param {Solved | Unsolvable} story */
export function makeScene(story) {
  return {
    seconds: () => 1.1,
    readable: 40,
    // A cell never moves, so it is its own subject.
    subjectAt: (/** @type {number} */ cell) => cell,
    locate: (/** @type {number} */ cell) => cell,
    note: (/** @type {number} */ cell) => `(${story.counts[cell]})`,
    ...("digits" in story ? solved(story) : unsolvable(story)),
  };
}

/** @typedef {Omit<import("replay/main.js").Scene, "seconds" | "subjectAt" | "locate">} Scene */

/**
 * A cell with few greater neighbours stands high, so it is shaded like a high value.
 * @param {string} count
 */
const countShade = (count) => TONE.shade + ([8, 6, 4, 2][Number(count)] ?? 0);

/**
 * @param {Solved} story
 * @returns {Scene}
 */
function solved({ counts, digits, greater, levels }) {
  const ids = separateCells();
  const [highest, lowest] = [levels[0], levels[levels.length - 1]];
  /** @type {(cell: number, frame: number) => boolean} */
  const isPlaced = (cell, frame) => frame > 0 && digits[cell] >= levels[frame - 1];
  /** @type {(cell: number, frame: number) => number} */
  const remaining = (cell, frame) =>
    greater[cell].filter((other) => !isPlaced(other, frame)).length;
  /** @param {number} digit */
  const shade = (digit) =>
    TONE.shade + Math.round((9 * (digit - lowest)) / (highest - lowest || 1));

  return {
    last: levels.length,
    hint: "Choose a cell to see its count and its greater neighbours.",
    legend: [
      { text: "(n): it still needs n greater neighbours", tone: TONE.plain },
      { text: "A high value, or at the start a low count", tone: TONE.shade + 9 },
      { text: "A low value, or at the start a high count", tone: TONE.shade },
      { text: "Points to a greater neighbour", tone: TONE.ink, mark: "→" },
    ],
    picture: (frame, chosen) => ({
      ids,
      tone(id) {
        if (frame === 0) return countShade(counts[id - 1]);
        return isPlaced(id - 1, frame) ? shade(digits[id - 1]) : TONE.plain;
      },
      label: (cell) => (isPlaced(cell, frame) ? `${digits[cell]}` : `(${remaining(cell, frame)})`),
      annotate(pen) {
        if (chosen !== null) pen.corners(chosen, TONE.ink);
        if (pen.view.scale < 28 * devicePixelRatio) return;
        pen.forEachVisible((cell, row, col) => {
          for (const other of greater[cell].filter((other) => isPlaced(other, frame))) {
            const [down, right] = [rowOf(other) - row, (other % cols) - col];
            pen.arrow(row + 0.5 + down / 2, col + 0.5 + right / 2, down, right, 0.2, TONE.ink);
          }
        });
      },
    }),
    caption(frame) {
      if (frame === 0) return INPUT;
      const value = levels[frame - 1];
      const cells = plural(digits.filter((digit) => digit === value).length, "cell");
      const next =
        frame === levels.length ? "This is one right answer." : "The counts beside them go down.";
      return `${value} goes into ${cells} with no count remaining. ${next}`;
    },
    describe(cell) {
      const lines = greater[cell].map((other) => ({
        text: `The ${digits[other]} at ${place(other)}`,
      }));
      const needs = plural(greater[cell].length, "greater neighbour");
      const text = `It needs ${needs}. In gridfall's answer it is ${digits[cell]}${lines.length ? ", and they are:" : "."}`;
      return { title: `The cell at ${place(cell)}`, lines: [{ text }, ...lines] };
    },
  };
}

/**
 * @param {Unsolvable} story
 * @returns {Scene}
 */
function unsolvable({ counts, conflict, reason }) {
  const ids = separateCells();
  const marked = new Set(conflict);
  return {
    last: 1,
    opening: { frame: 1, cell: conflict[conflict.length >> 1] },
    hint: "Choose a cell to see its count.",
    legend: [
      { text: "(n): it must have n greater neighbours", tone: TONE.shade + 4 },
      { text: "A cell that the reason is about", tone: TONE.red },
    ],
    picture: (frame) => ({
      ids,
      tone: (id) => (frame && marked.has(id - 1) ? TONE.red : countShade(counts[id - 1])),
      isLit: (id) => marked.has(id - 1),
      label: (cell) => `(${counts[cell]})`,
      annotate(pen) {
        for (const cell of frame && pen.isClose ? conflict : []) pen.box(cell, TONE.ink);
      },
    }),
    caption: (frame) => (frame ? `The answer is NO SOLUTION. ${reason}` : INPUT),
    describe(cell) {
      const lines = [`Its count is ${counts[cell]}.`, ...(marked.has(cell) ? [reason] : [])];
      return { title: `The cell at ${place(cell)}`, lines: lines.map((text) => ({ text })) };
    },
  };
}
