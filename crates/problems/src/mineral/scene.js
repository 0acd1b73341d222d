// mineral's story. After the start, each throw has a frame for the strike and one for each row of
// its longest fall, and a last frame shows the answer.

import { cols, place, plural, rowOf, rows, unpack, unpackGrid } from "replay/data.js";
import { TONE } from "replay/palette.js";

/**
 * @typedef {object} ThrowData
 * @property {boolean} fromLeft
 * @property {number} row
 * @property {number | null} broke
 * @property {number} fallCount
 * @property {string} strike
 * @property {string} result
 */
/**
 * @typedef {object} MineralData
 * @property {string} start
 * @property {string} end
 * @property {ThrowData[]} throws
 * @property {string} falls For each fall: its size, its distance, and its catcher plus 1.
 * @property {string} fallCells Each fall's cells, as steps from the previous one.
 * @property {number} untold
 */
/** @typedef {{cells: Int32Array, distance: number, catcher: number}} Fall -1 catches on the floor. */
/** @typedef {ThrowData & {falls: Fall[], frame: number, longest: number}} Throw */

const STONE = 1;
/** The most falls of one mineral that are spelled out. */
const MAX_MOVES = 8;
const FALL_TONES = [TONE.orange, TONE.sky];

/** @param {MineralData} story */
async function unpackThrows(story) {
  const [facts, steps] = await Promise.all([story.falls, story.fallCells].map(unpack));
  let [fact, step, frame] = [0, 0, 1];
  return story.throws.map((told) => {
    const falls = Array.from({ length: told.fallCount }, () => {
      const cells = steps.subarray(step, step + facts[fact]);
      for (let i = 1; i < cells.length; i++) cells[i] += cells[i - 1];
      step += cells.length;
      fact += 3;
      return { cells, distance: facts[fact - 2], catcher: facts[fact - 1] - 1 };
    });
    const longest = falls.reduce((most, fall) => Math.max(most, fall.distance), 0);
    frame += 1 + longest;
    return { ...told, falls, longest, frame: frame - 1 - longest };
  });
}

/**
 * Sets a throw's clusters, `fallen` rows into their fall, to the ids that `id` gives.
 * @param {Int32Array} ids
 * @param {Throw} thrown
 * @param {number} fallen
 * @param {(index: number) => number} id
 */
function stamp(ids, thrown, fallen, id) {
  thrown.falls.forEach((fall, index) => {
    for (const cell of fall.cells) ids[cell + Math.min(fallen, fall.distance) * cols] = id(index);
  });
}

/**
 * @param {import("replay/pen.js").Pen} pen
 * @param {Throw} thrown
 * @param {number} fallen
 */
function annotateThrow(pen, thrown, fallen) {
  if (fallen === 0) {
    const direction = thrown.fromLeft ? 1 : -1;
    const from = thrown.fromLeft ? -0.7 : cols + 0.7;
    const to = thrown.broke === null ? cols - from : (thrown.broke % cols) + 0.5 - 0.5 * direction;
    const length = ((to - from) * pen.view.scale) / pen.size;
    const head = [-0.22 * direction, -0.16, 0, 0, -0.22 * direction, 0.16];
    pen.strokes(thrown.row + 0.5, to, [[-length, 0, 0, 0], head], TONE.ink, 0.06);
    if (thrown.broke !== null) pen.cross(thrown.broke, TONE.red);
  }
  for (const { catcher, distance } of thrown.falls) {
    if (catcher >= 0 && fallen >= distance) pen.box(catcher, TONE.ink);
  }
}

/** @type {(thrown: Throw, fallen: number) => import("replay/main.js").Line[]} */
function legend({ falls, broke }, fallen) {
  const isCaught = falls.some(({ catcher, distance }) => catcher >= 0 && fallen >= distance);
  return [
    falls.length > 0 && { text: "A cluster that falls", tone: FALL_TONES[0] },
    falls.length > 1 && { text: "Another cluster that falls", tone: FALL_TONES[1] },
    fallen === 0 && { text: "The stick", tone: TONE.ink, mark: "→" },
    fallen === 0 && broke !== null && { text: "The broken cell", tone: TONE.red, mark: "✕" },
    isCaught && { text: "The cell that catches the cluster", tone: TONE.ink, mark: "□" },
  ].filter((line) => line !== false);
}

/**
 * @param {MineralData} story
 * @returns {Promise<import("replay/main.js").Scene>}
 */
export async function makeScene(story) {
  const [cave, end] = await Promise.all([story.start, story.end].map(unpackGrid));
  const throws = await unpackThrows(story);
  const last = throws.reduce((frames, thrown) => frames + 1 + thrown.longest, 1);
  const ids = new Int32Array(cave.length);
  /** @param {number} frame */
  const throwAt = (frame) =>
    frame === last ? -1 : throws.findLastIndex((thrown) => thrown.frame <= frame);

  // `cave` stands as it does after `played` throws.
  let played = 0;
  /** @param {number} count */
  const seek = (count) => {
    while (played !== count) {
      const forward = played < count;
      const thrown = throws[forward ? played++ : --played];
      if (forward && thrown.broke !== null) cave[thrown.broke] = 0;
      stamp(cave, thrown, forward ? 0 : Infinity, () => 0);
      stamp(cave, thrown, forward ? Infinity : 0, () => STONE);
      if (!forward && thrown.broke !== null) cave[thrown.broke] = STONE;
    }
  };

  /** @type {(index: number, cell: number, landed: boolean) => Fall | undefined} */
  const fallWith = (index, cell, landed) =>
    throws[index].falls.find(({ cells, distance }) => {
      const start = cell - (landed ? distance * cols : 0);
      return start >= cells[0] && start <= cells[cells.length - 1] && cells.includes(start);
    });

  /**
   * A mineral is known by its cell at the start. These are its moves, and the throw that breaks it.
   * @param {number} mineral
   */
  const lifeOf = (mineral) => {
    const moves = [];
    for (let index = 0, cell = mineral; index < throws.length; index++) {
      if (throws[index].broke === cell) return { moves, broken: index };
      const fall = fallWith(index, cell, false);
      if (fall) moves.push({ index, fall, from: cell });
      cell += (fall?.distance ?? 0) * cols;
    }
    return { moves, broken: null };
  };

  /** @type {(mineral: number, frame: number) => number | null} */
  const locate = (mineral, frame) => {
    const { moves, broken } = lifeOf(mineral);
    const isUnknown = frame === last && story.untold > 0;
    if (isUnknown || (broken !== null && frame >= throws[broken].frame)) return null;
    /** @param {{index: number, fall: Fall}} move */
    const fallen = ({ index, fall }) =>
      Math.max(0, Math.min(fall.distance, frame - throws[index].frame));
    return moves.reduce((cell, move) => cell + fallen(move) * cols, mineral);
  };

  /** @param {number} frame */
  const lay = (frame) => {
    const index = throwAt(frame);
    seek(index + 1);
    ids.set(frame === last ? end : cave);
    if (index >= 0) {
      stamp(ids, throws[index], Infinity, () => 0);
      stamp(ids, throws[index], frame - throws[index].frame, (fall) => fall + 2);
    }
    return throws[index];
  };

  return {
    last,
    margin: 1,
    seconds(frame) {
      const thrown = throws[throwAt(frame)];
      const isFalling = thrown && frame > thrown.frame;
      return isFalling
        ? Math.min(0.25, 1.5 / thrown.longest)
        : Math.max(0.05, Math.min(0.9, 30 / throws.length));
    },
    hint: "Choose a mineral to see when it falls or breaks.",
    hasHeights: true,
    chapters: {
      title: "Throws",
      keyNoun: "Fall",
      list: throws.map(({ frame, fromLeft, row, broke, longest }, index) => {
        const result = `${broke === null ? "miss" : "hit"}${longest ? `, fall of ${longest}` : ""}`;
        const text = `${index + 1}. ${fromLeft ? "Left" : "Right"}, height ${rows - row}: ${result}`;
        return { frame, text, isKey: longest > 0 };
      }),
    },
    nouns: { throw: (number) => (throws[number - 1] ? { frame: throws[number - 1].frame } : null) },
    action(frame) {
      const thrown = throws[throwAt(frame)];
      if (!thrown) return null;
      if (frame === thrown.frame)
        return thrown.broke ?? thrown.row * cols + (thrown.fromLeft ? 0 : cols - 1);
      const { cells, distance } = thrown.falls[thrown.falls.length - 1];
      return cells[cells.length - 1] + Math.min(distance, frame - thrown.frame) * cols;
    },
    picture(frame) {
      const thrown = lay(frame);
      const fallen = thrown ? frame - thrown.frame : 0;
      return {
        ids,
        tone: (id) => (id === STONE ? TONE.rock : FALL_TONES[id % 2]),
        isLit: (id) => id > STONE,
        isMoving: (id) => id > STONE && fallen > 0 && thrown.falls[id - 2].distance >= fallen,
        legend: [
          { text: "Minerals that stand", tone: TONE.rock },
          ...(thrown ? legend(thrown, fallen) : []),
        ],
        annotate: (pen) => thrown && annotateThrow(pen, thrown, fallen),
      };
    },
    caption(frame) {
      const thrown = throws[throwAt(frame)];
      if (thrown) return `${thrown.strike} ${thrown.result}`;
      if (frame === 0) return "The cave before the first throw.";
      const untold = story.untold ? `, of which the last ${story.untold} are not shown` : "";
      return `The cave after ${plural(throws.length + story.untold, "throw")}${untold}. This is the answer.`;
    },
    locate,
    subjectAt(cell, frame) {
      const thrown = lay(frame);
      if (!ids[cell] || (frame === last && story.untold)) return null;
      const fall = thrown?.falls[ids[cell] - 2];
      let at = cell - (fall ? Math.min(fall.distance, frame - thrown.frame) * cols : 0);
      for (let index = (frame === last ? throws.length : throwAt(frame)) - 1; index >= 0; index--)
        at -= (fallWith(index, at, true)?.distance ?? 0) * cols;
      return at;
    },
    describe(mineral) {
      const { moves, broken } = lifeOf(mineral);
      const lines = moves.slice(0, MAX_MOVES).map(({ index, fall, from }) => {
        const cluster = `in a cluster of ${plural(fall.cells.length, "cell")}`;
        return `After throw ${index + 1} it falls ${plural(fall.distance, "row")} from row ${rowOf(from) + 1}, ${cluster}.`;
      });
      if (moves.length > MAX_MOVES)
        lines.push(`It falls ${plural(moves.length - MAX_MOVES, "more time")}.`);
      if (broken !== null) lines.push(`Throw ${broken + 1} breaks it.`);
      else if (story.untold) lines.push(`What happens after throw ${throws.length} is not shown.`);
      else if (moves.length === 0) lines.push("It never moves, and no stick breaks it.");
      return {
        title: `The mineral that starts at ${place(mineral)}`,
        lines: lines.map((text) => ({ text })),
      };
    },
  };
}
