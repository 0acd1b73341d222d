// Turns the places in a sentence into links.

import { cols, rows } from "replay/data.js";

/**
 * Where a link leads. What is left out stays as it is.
 * @typedef {{frame?: number, cell?: number, subject?: number, row?: number}} Destination
 */
/** @typedef {Record<string, (number: number) => Destination | null>} Nouns Such as `piece`. */

const PLACE = /(starts at )?\b(?:row (\d+), column (\d+)|([a-z]+) (\d+)\b)/gi;

/**
 * @param {string} sentence
 * @param {Nouns} nouns
 * @param {(destination: Destination) => void} go
 * @param {number} [frame] The frame that the sentence is about, if it is not the one on show.
 * @returns {(string | HTMLElement)[]}
 */
export function linked(sentence, nouns, go, frame) {
  const parts = [];
  let done = 0;
  for (const match of sentence.matchAll(PLACE)) {
    const [whole, start = "", row, col, noun = "", number] = match;
    /** @type {Destination | null} */
    let destination = null;
    if (row && +row <= rows && +col <= cols) {
      destination = { frame: start ? 0 : frame, cell: (+row - 1) * cols + +col - 1 };
    } else if (noun === "row" && +number <= rows) {
      destination = { frame, row: +number - 1 };
    } else if (Object.hasOwn(nouns, noun.toLowerCase())) {
      destination = nouns[noun.toLowerCase()](+number);
    }
    if (!destination) continue;
    const link = Object.assign(document.createElement("a"), { href: "#board" });
    link.textContent = whole.slice(start.length);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      go(destination);
    });
    parts.push(sentence.slice(done, match.index + start.length), link);
    done = match.index + whole.length;
  }
  return [...parts, sentence.slice(done)];
}
