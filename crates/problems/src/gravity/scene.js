// gravity's story. Frame t shows every piece after min(t, its drop) rows.

import { cols, offset, place, plural, rowOf, rows, unpack, unpackSteps } from "replay/data.js";
import { TONE } from "replay/palette.js";

/**
 * @typedef {object} GravityData
 * @property {string} runs The starting grid.
 * @property {string} owners Each run's piece, as an offset from the previous run's.
 * @property {string} drops
 * @property {string} supports Each piece's support, as an offset from it. 0 is the floor.
 * @property {string} rests The cell by which it rests, counted from its first cell.
 * @property {string} tones
 * @property {{stands: string, falls: string}} sentences The terminal's, with blanks to fill.
 */

/** The most links of a chain of supports that are spelled out. */
const MAX_LINKS = 10;

/**
 * @param {GravityData} story
 * @returns {Promise<import("replay/main.js").Scene>}
 */
export async function makeScene(story) {
  const edges = await unpackSteps(story.runs);
  const [owners, drops, supports, rests, tones] = await Promise.all(
    [story.owners, story.drops, story.supports, story.rests, story.tones].map(unpack),
  );
  const firstCells = new Int32Array(drops.length);
  const sizes = new Int32Array(drops.length);
  for (let run = 0, piece = 0; run < owners.length; run++) {
    piece += offset(owners[run]);
    owners[run] = piece;
    if (sizes[piece] === 0) firstCells[piece] = edges[2 * run];
    sizes[piece] += edges[2 * run + 1] - edges[2 * run];
  }
  const last = drops.reduce((longest, drop) => Math.max(longest, drop), 0);
  const stopping = new Int32Array(last + 1);
  for (const drop of drops) stopping[drop]++;

  const ids = new Int32Array(rows * cols);
  let shown = -1;
  /** @param {number} frame */
  const lay = (frame) => {
    if (frame === shown) return;
    shown = frame;
    ids.fill(0);
    for (let run = 0; run < owners.length; run++) {
      const shift = Math.min(frame, drops[owners[run]]) * cols;
      for (let cell = edges[2 * run]; cell < edges[2 * run + 1]; cell++)
        ids[cell + shift] = owners[run] + 1;
    }
  };

  /** @param {number | null} top */
  const chainFrom = (top) => {
    const chain = top === null ? [] : [top];
    for (const piece of chain) if (supports[piece]) chain.push(piece + offset(supports[piece]));
    return chain;
  };

  /** @param {number} piece */
  const fate = (piece) => {
    const support = supports[piece] ? `piece ${piece + offset(supports[piece]) + 1}` : "the floor";
    return (drops[piece] ? story.sentences.falls : story.sentences.stands)
      .replace("{piece}", `Piece ${piece + 1}`)
      .replace("{drop}", plural(drops[piece], "row"))
      .replace("{support}", support);
  };

  return {
    last,
    seconds: () => Math.min(0.35, 12 / last),
    hint: "Choose a piece to see how far it falls, and what holds it all the way down to the floor.",
    picture(frame, subject) {
      lay(frame);
      const chain = chainFrom(subject);
      const lit = new Uint8Array(chain.length ? drops.length : 0);
      for (const piece of chain) lit[piece] = 1;
      const rest = { text: "Where a piece rests, when zoomed in", tone: TONE.ink, mark: "↓" };
      return {
        ids,
        legend: [
          {
            text: "A piece. Colours only tell pieces apart",
            tone: tones[subject ?? 0] ?? TONE.rock,
          },
          ...(chain.some((piece) => drops[piece] <= frame) ? [rest] : []),
        ],
        tone: (id) => tones[id - 1],
        isMoving: (id) => drops[id - 1] >= frame,
        isLit: chain.length ? (id) => lit[id - 1] === 1 : undefined,
        dimsTheRest: chain.length > 0,
        annotate(pen) {
          for (const piece of chain.filter((piece) => drops[piece] <= frame && pen.isClose)) {
            const cell = firstCells[piece] + rests[piece] + drops[piece] * cols;
            pen.arrow(rowOf(cell) + 0.5, (cell % cols) + 0.5, 1, 0, 0.55, TONE.onPiece);
          }
        },
      };
    },
    caption(frame) {
      if (last === 0) return "Nothing falls, so this is the answer.";
      const falling = stopping.subarray(frame + 1).reduce((sum, count) => sum + count, 0);
      if (frame === 0)
        return `Start: ${plural(falling, "piece")} about to fall, ${stopping[0]} on the floor.`;
      if (frame === last)
        return `After ${plural(frame, "row")} every piece has stopped. This is the answer.`;
      return `After ${plural(frame, "row")}: ${plural(stopping[frame], "piece")} just stopped, ${falling} still falling.`;
    },
    nouns: { piece: (number) => (number <= drops.length ? { subject: number - 1 } : null) },
    subjectAt(cell, frame) {
      lay(frame);
      return ids[cell] ? ids[cell] - 1 : null;
    },
    locate: (piece, frame) => firstCells[piece] + Math.min(frame, drops[piece]) * cols,
    describe(piece) {
      const chain = chainFrom(piece);
      /** @type {import("replay/main.js").Line[]} */
      const lines = chain
        .slice(0, MAX_LINKS)
        .map((link) => ({ text: fate(link), tone: tones[link] }));
      if (chain.length > MAX_LINKS) {
        const [more, lowest] = [chain.length - MAX_LINKS, chain[chain.length - 1]];
        lines.push({ text: `… and ${more} more, down to piece ${lowest + 1} on the floor.` });
      }
      const size = plural(sizes[piece], "cell");
      return {
        title: `Piece ${piece + 1} has ${size}, and starts at ${place(firstCells[piece])}`,
        lines,
        landing: drops[piece],
      };
    },
  };
}
