// mineral's story. After the start, each throw has a frame for the strike and one for each row of
// its longest fall, and a last frame shows the answer.

import { cols, place, plural, rowOf, unpack, unpackGrid } from "replay/data.js";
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

  /**
   * The falls of the mineral that stands in `cell` after `count` throws, latest first.
   * @param {number} cell
   * @param {number} count
   */
  const history = (cell, count) => {
    const lines = [];
    let at = cell;
    for (let index = count - 1; index >= 0 && lines.length < 8; index--) {
      const fall = throws[index].falls.find(({ cells, distance }) =>
        cells.includes(at - distance * cols),
      );
      if (!fall) continue;
      at -= fall.distance * cols;
      lines.push({
        text: `Throw ${index + 1} dropped it ${plural(fall.distance, "row")}, from row ${rowOf(at) + 1}.`,
      });
    }
    return lines.length ? lines : [{ text: "It has not moved so far." }];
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
    hint: "Point at a mineral to see which throws moved it.",
    legend: [
      { text: "Minerals that stand", tone: TONE.rock },
      { text: "The cluster that comes loose", tone: TONE.orange },
      { text: "The broken cell", tone: TONE.red, mark: "✕" },
      { text: "The cell that catches the cluster", tone: TONE.ink, mark: "□" },
    ],
    chaptersTitle: "Throws",
    chapters: throws.map(({ frame, fromLeft, row, broke, longest }, index) => {
      const result = longest ? `fall of ${longest}` : broke === null ? "miss" : "hit";
      return {
        frame,
        text: `${index + 1}. ${fromLeft ? "Left" : "Right"}, height ${cave.length / cols - row}: ${result}`,
      };
    }),
    picture(frame) {
      const index = throwAt(frame);
      const thrown = throws[index];
      seek(index + 1);
      ids.set(frame === last ? end : cave);
      const tone = (/** @type {number} */ id) => (id === STONE ? TONE.rock : FALL_TONES[id % 2]);
      if (!thrown) return { ids, tone };
      const fallen = frame - thrown.frame;
      stamp(ids, thrown, Infinity, () => 0);
      stamp(ids, thrown, fallen, (fall) => fall + 2);
      return {
        ids,
        tone,
        isMoving: (id) => id > STONE && fallen > 0 && thrown.falls[id - 2].distance >= fallen,
        annotate: (pen) => annotateThrow(pen, thrown, fallen),
      };
    },
    caption(frame) {
      const thrown = throws[throwAt(frame)];
      if (thrown) return `${thrown.strike} ${thrown.result}`;
      if (frame === 0) return "The cave before the first throw.";
      const untold = story.untold ? `, of which the last ${story.untold} are not shown` : "";
      return `The cave after ${plural(throws.length + story.untold, "throw")}${untold}. This is the answer.`;
    },
    describe(cell, frame) {
      if (!ids[cell]) return null;
      const title = `The mineral at ${place(cell)}`;
      const index = throwAt(frame);
      if (ids[cell] > STONE) {
        const { cells, distance, catcher } = throws[index].falls[ids[cell] - 2];
        const stop = catcher < 0 ? "the floor" : place(catcher);
        const text = `Throw ${index + 1} loosens its cluster of ${plural(cells.length, "cell")}, which falls ${plural(distance, "row")} onto ${stop}.`;
        return { title, lines: [{ text, tone: FALL_TONES[ids[cell] % 2] }] };
      }
      if (frame === last && story.untold)
        return { title, lines: [{ text: "Its last moves are not shown." }] };
      return { title, lines: history(cell, frame === last ? throws.length : Math.max(0, index)) };
    },
  };
}
