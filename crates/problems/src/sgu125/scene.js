// sgu125's story: values go in from the highest down, or a proof shows that none can.

import { cols, place, plural, rowOf, separateCells } from "replay/data.js";
import { TONE } from "replay/palette.js";

/** @typedef {[low: number, high: number, isStrict: boolean]} Order */
/** @typedef {{counts: string[], digits: number[], levels: number[]}} Solved */
/** @typedef {{counts: string[], steps: {sentence: string, cells: number[], known: Order[]}[]}} Unsolvable */
/** @typedef {Omit<import("replay/main.js").Scene, "seconds" | "subjectAt" | "locate">} Scene */

const INPUT = "The input: how many greater neighbours each cell must have.";
const COUNT = {
  text: "(n): it needs n greater neighbours. A lower count is lighter",
  tone: TONE.shade + 4,
};
const GREATER = {
  text: "Points to a greater neighbour, when zoomed in",
  tone: TONE.ink,
  mark: "→",
};
const ids = separateCells();

/** @param {Solved | Unsolvable} story */
export function makeScene(story) {
  return {
    seconds: () => ("digits" in story ? 1.1 : 4),
    readable: 40,
    // A cell never moves, so it is its own subject.
    subjectAt: (/** @type {number} */ cell) => cell,
    locate: (/** @type {number} */ cell) => cell,
    yours: (/** @type {string[]} */ values) => yours(story.counts, values),
    ...("digits" in story ? solved(story) : unsolvable(story)),
  };
}

/**
 * A cell with few greater neighbours stands high, so it is shaded like a high value.
 * @param {string} count
 */
const countShade = (count) => TONE.shade + ([8, 6, 4, 2][Number(count)] ?? 0);

/** @type {(values: (number | bigint)[], cell: number) => number[]} */
const greater = (values, cell) =>
  [cell - cols, cell - 1, cell + 1, cell + cols].filter(
    (other) =>
      (rowOf(other) === rowOf(cell) || other % cols === cell % cols) &&
      values[other] > values[cell],
  );

/** @type {(pen: import("replay/pen.js").Pen, from: number, to: number, tone?: number) => void} */
function arrow(pen, from, to, tone = TONE.ink) {
  if (pen.view.scale < 28 * devicePixelRatio) return;
  const [down, right] = [rowOf(to) - rowOf(from), (to % cols) - (from % cols)];
  pen.arrow(rowOf(from) + 0.5 + down / 2, (from % cols) + 0.5 + right / 2, down, right, 0.2, tone);
}

/** @type {(whose: string, count: string, values: (number | bigint)[], cell: number) => import("replay/main.js").Story} */
function describe(whose, count, values, cell) {
  const lines = greater(values, cell).map((other) => ({
    text: `The ${values[other]} at ${place(other)}`,
  }));
  const found = `${plural(lines.length, "greater neighbour")}${lines.length ? ":" : "."}`;
  const value = `${values[cell]}${values[cell] < 0 || values[cell] > 9 ? ", which is no digit" : ""}`;
  const text = `Its count is ${count}. In ${whose} it is ${value}, and has ${found}`;
  return { title: `The cell at ${place(cell)}`, lines: [{ text }, ...lines] };
}

/** @type {(counts: string[], texts: string[]) => import("replay/attempt.js").Yours} */
function yours(counts, texts) {
  const values = texts.map(BigInt);
  return {
    caption:
      "Your values, each with its cell's count in the corner. Turn off “Yours” for gridfall's answer.",
    describe: (cell) => describe("yours", counts[cell], values, cell),
    picture: {
      ids,
      legend: [{ text: "Its count does not hold, or it has no digit", tone: TONE.extra }, GREATER],
      tone: () => TONE.plain,
      label: (cell) => texts[cell],
      note: (cell) => `(${counts[cell]})`,
      annotate: (pen) =>
        pen.isClose &&
        pen.forEachVisible((cell) => greater(values, cell).map((to) => arrow(pen, cell, to))),
    },
  };
}

/** @type {(story: Solved) => Scene} */
function solved({ counts, digits, levels }) {
  const [highest, lowest] = [levels[0], levels[levels.length - 1]];
  /** @type {(cell: number, frame: number) => boolean} */
  const isPlaced = (cell, frame) => frame > 0 && digits[cell] >= levels[frame - 1];
  /** @type {(cell: number, frame: number) => number[]} */
  const placed = (cell, frame) => greater(digits, cell).filter((other) => isPlaced(other, frame));
  /** @param {number} digit */
  const shade = (digit) =>
    TONE.shade + Math.round((9 * (digit - lowest)) / (highest - lowest || 1));
  const waiting = { text: "(n): it still needs n greater neighbours", tone: TONE.plain };
  const value = { text: "A value. A higher one is lighter", tone: shade(highest) };

  return {
    last: levels.length,
    hint: "Choose a cell to see its count and its greater neighbours.",
    picture: (frame) => ({
      ids,
      legend: frame === 0 ? [COUNT] : [value, GREATER, ...(frame < levels.length ? [waiting] : [])],
      tone(id) {
        if (frame === 0) return countShade(counts[id - 1]);
        return isPlaced(id - 1, frame) ? shade(digits[id - 1]) : TONE.plain;
      },
      label: (cell) =>
        isPlaced(cell, frame)
          ? `${digits[cell]}`
          : `(${+counts[cell] - placed(cell, frame).length})`,
      annotate: (pen) =>
        pen.isClose &&
        pen.forEachVisible((cell) => placed(cell, frame).map((to) => arrow(pen, cell, to))),
    }),
    caption(frame) {
      if (frame === 0) return INPUT;
      const value = levels[frame - 1];
      const cells = plural(digits.filter((digit) => digit === value).length, "cell");
      const next =
        frame === levels.length ? "This is one right answer." : "The counts beside them go down.";
      return `${value} goes into ${cells} with no count remaining. ${next}`;
    },
    describe: (cell) => describe("gridfall's answer", counts[cell], digits, cell),
  };
}

/**
 * After the input, each step of the proof has a frame. The last frame shows all its cells.
 * @type {(story: Unsolvable) => Scene}
 */
function unsolvable({ counts, steps }) {
  const numbered = steps.map((step, index) => `Step ${index + 1}: ${step.sentence}`);
  const answer = `The answer is NO SOLUTION. The reason is in ${steps.length > 1 ? `step 1 to step ${steps.length}` : "step 1"}.`;
  const frames = [
    { sentence: INPUT, cells: [], known: [] },
    ...steps.map((step, index) => ({ ...step, sentence: numbered[index] })),
    { sentence: answer, cells: steps.flatMap((step) => step.cells), known: [] },
  ];
  const weak = {
    text: "Points to a neighbour that is at least as great",
    tone: TONE.missing,
    mark: "→",
  };
  return {
    last: frames.length - 1,
    opening: { frame: 1 },
    hint: "Choose a cell to see its count, and the steps that are about it.",
    nouns: { step: (frame) => (frame <= steps.length ? { frame } : null) },
    chapters: {
      title: "Why there is no solution",
      list: numbered.map((text, index) => ({ frame: index + 1, text, isKey: false })),
    },
    action: (frame) => (frame <= steps.length ? (frames[frame].cells[0] ?? null) : null),
    picture(frame) {
      const [marked, { known }] = [new Set(frames[frame].cells), frames[frame]];
      return {
        ids,
        legend: [
          COUNT,
          marked.size > 0 && { text: "A cell that the reason is about", tone: TONE.red },
          known.some((order) => order[2]) && GREATER,
          known.some((order) => !order[2]) && weak,
        ].filter((line) => line !== false),
        tone: (id) => (marked.has(id - 1) ? TONE.red : countShade(counts[id - 1])),
        isLit: (id) => marked.has(id - 1),
        label: (cell) => `(${counts[cell]})`,
        annotate: (pen) =>
          known.map(([low, high, isStrict]) =>
            arrow(pen, low, high, isStrict ? TONE.ink : TONE.missing),
          ),
      };
    },
    caption: (frame) => frames[frame].sentence,
    describe(cell) {
      const about = numbered.filter((_, index) => steps[index].cells.includes(cell));
      const lines = [`Its count is ${counts[cell]}.`, ...about].map((text) => ({ text }));
      return { title: `The cell at ${place(cell)}`, lines };
    },
  };
}
