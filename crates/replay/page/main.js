// Joins a problem's scene to the board, the player and the side panel.

import { loadAttempt } from "replay/attempt.js";
import { Board } from "replay/board.js";
import { addChapters } from "replay/chapters.js";
import { cols, data, element, place, rowOf, rows } from "replay/data.js";
import { addGestures } from "replay/gestures.js";
import { control } from "replay/keys.js";
import { linked } from "replay/links.js";
import { addOverview } from "replay/overview.js";
import { currentPalette, isDark } from "replay/palette.js";
import { Player } from "replay/player.js";
import { makeScene } from "scene";

/** @typedef {{text: string, tone?: number, mark?: string}} Line */
/**
 * A subject is whatever the user can choose, such as a piece. It is the same in every frame.
 * @typedef {object} Scene
 * @property {number} last The number of the last frame, which shows the answer.
 * @property {(frame: number) => number} seconds How long the step to a frame takes.
 * @property {(frame: number, subject: number | null) => import("replay/paint.js").Picture} picture
 * @property {(frame: number) => string} caption
 * @property {(cell: number, frame: number) => number | null} subjectAt
 * @property {(subject: number, frame: number) => number | null} locate One of its cells.
 * @property {(subject: number, frame: number) => {title: string, lines: Line[]}} describe
 * @property {string} hint
 * @property {Line[]} legend
 * @property {import("replay/links.js").Nouns} [nouns]
 * @property {import("replay/chapters.js").Chapters} [chapters]
 * @property {(frame: number) => number | null} [action] The cell where something happens.
 * @property {(cell: number) => string} [note] Small text for a cell that shows the user's value.
 * @property {import("replay/links.js").Destination} [opening]
 * @property {number} [margin] Room beside the grid, in cells.
 * @property {boolean} [hasHeights]
 * @property {number} [readable] The CSS pixels that a cell needs.
 */

document.title = `gridfall: ${data.problem}`;
element("problem").textContent = data.problem;
element("summary").textContent = data.summary;

const scene = await makeScene(data.story);
const attempt = data.attempt && (await loadAttempt(data.attempt, scene, go));
const board = new Board(element("board"), scene);
/** @type {{chosen: number | null, pointed: number | null}} */
const subjects = { chosen: null, pointed: null };
/** What the picture was made for, so that panning and smooth falling do not make it again. */
let pictured = "";
let shownFrame = 0;

/**
 * Fills an element with lines, unless it has them already. A link in it then keeps the focus.
 * @type {(id: string, lines: Line[], frame?: number) => void}
 */
const fill = (id, lines, frame) => {
  const [parent, key] = [element(id), JSON.stringify([lines, isDark()])];
  if (parent.dataset.key === key) return;
  parent.dataset.key = key;
  const hadFocus = parent.contains(document.activeElement);
  const items = lines.map(({ text, tone, mark }) => {
    const item = document.createElement(parent.matches("ol, ul") ? "li" : "span");
    if (tone !== undefined) {
      const swatch = item.appendChild(document.createElement("span"));
      swatch.className = "swatch";
      swatch.textContent = mark ?? "";
      swatch.style[mark ? "color" : "background"] = currentPalette()[tone];
    }
    item
      .appendChild(document.createElement("span"))
      .append(...linked(text, scene.nouns ?? {}, go, frame));
    return item;
  });
  parent.replaceChildren(...items);
  if (hadFocus) parent.querySelector("a")?.focus({ preventScroll: true });
};

/** @type {(frame: number, lag: number) => void} */
const show = (frame, lag) => {
  const subject = subjects.chosen ?? subjects.pointed;
  if (frame !== shownFrame) {
    shownFrame = frame;
    board.cursor = null;
    const followed = subjects.chosen === null ? null : scene.locate(subjects.chosen, frame);
    const cell = scene.action?.(frame) ?? followed;
    if (cell !== null) board.reveal(cell);
  }
  if (pictured !== `${frame} ${subject}`) {
    pictured = `${frame} ${subject}`;
    const picture = scene.picture(frame, subject);
    board.picture = attempt?.layOver(picture, frame) ?? picture;
  }
  board.lag = lag;
  board.draw();

  const { cursor, picture } = board;
  const yours =
    frame === scene.last && cursor !== null && picture && attempt?.describe(cursor, picture);
  const story = subject === null ? null : scene.describe(subject, frame);
  const title =
    story?.title ?? (cursor === null ? "What happened here?" : `The cell at ${place(cursor)}`);
  const lines = [...(yours ? [{ text: yours }] : []), ...(story?.lines ?? [])];
  fill("story-title", [{ text: title }]);
  fill("story", lines.length ? lines : [{ text: scene.hint }]);
  element("story-card").classList.toggle("chosen", lines.length > 0);
  fill("caption", [{ text: attempt?.caption(frame) ?? scene.caption(frame) }]);
  markChapter?.(frame);
};
const player = new Player(scene.last, scene.seconds, show);
const markChapter = scene.chapters && addChapters(scene.chapters, player);

function refresh() {
  pictured = "";
  show(player.frame, board.lag);
}

/** @param {number | null} cell */
const subjectAt = (cell) => (cell === null ? null : scene.subjectAt(cell, player.frame));

/** @param {number | null} cell */
function choose(cell) {
  Object.assign(subjects, { chosen: subjectAt(cell), pointed: null });
  board.cursor = cell;
  refresh();
}

/** @param {import("replay/links.js").Destination} destination */
function go({ frame, cell, subject, row }) {
  if (frame !== undefined) player.jump(frame);
  const inRow = row === undefined ? null : row * cols + ((board.cursor ?? board.centre) % cols);
  const target = subject === undefined ? (cell ?? inRow) : scene.locate(subject, player.frame);
  if (target === null) return refresh();
  board.lookAt(target);
  choose(target);
  board.canvas.scrollIntoView({ block: "nearest" });
}

addOverview(board);
addGestures(
  board,
  (cell) => {
    subjects.pointed = subjectAt(cell);
    show(player.frame, board.lag);
  },
  choose,
);

/** @type {[string, string, number, number][]} */
const DIRECTIONS = [
  ["ArrowUp", "w", -1, 0],
  ["ArrowLeft", "a", 0, -1],
  ["ArrowDown", "s", 1, 0],
  ["ArrowRight", "d", 0, 1],
];
for (const [arrow, letter, down, right] of DIRECTIONS) {
  control(null, [letter], () => board.panBy(80 * right, 80 * down));
  control(null, [`Shift+${arrow}`], () => {
    const { chosen } = subjects;
    const from = board.cursor ?? (chosen === null ? null : scene.locate(chosen, player.frame));
    /** @type {(at: number, count: number) => number} */
    const inside = (at, count) => Math.max(0, Math.min(count - 1, at));
    const cell =
      from === null
        ? board.centre
        : inside(rowOf(from) + down, rows) * cols + inside((from % cols) + right, cols);
    board.reveal(cell);
    choose(cell);
  });
}
control(null, ["Escape"], () => choose(null));
control("zoom-in", ["+", "="], () => board.zoomBy(2));
control("zoom-out", ["-"], () => board.zoomBy(0.5));
control("fit", ["0"], () => board.zoomBy(0));

const jumpBox = /** @type {HTMLInputElement} */ (element("place"));
control(null, ["g"], () => jumpBox.select());
jumpBox.addEventListener("input", () => jumpBox.setCustomValidity(""));
element("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  const [row = 0, col = 1] = (jumpBox.value.match(/\d+/g) ?? []).map(Number);
  if (row < 1 || row > rows || col < 1 || col > cols) {
    jumpBox.setCustomValidity(`Give a row from 1 to ${rows}, and a column from 1 to ${cols}.`);
    jumpBox.reportValidity();
    return;
  }
  go({ cell: (row - 1) * cols + col - 1 });
  board.canvas.focus({ preventScroll: true });
});

function applyTheme() {
  fill("legend", [...(attempt?.legend ?? []), ...scene.legend]);
  refresh();
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
control("theme", ["t"], () => {
  document.documentElement.dataset.theme = isDark() ? "light" : "dark";
  applyTheme();
});

element("caution").hidden = data.caution === null;
fill("caution", [{ text: data.caution ?? "" }], 0);
const [verdict, ...reasons] = (data.attempt?.reasons ?? []).map((text) => ({ text }));
fill("verdict", verdict ? [verdict] : [], scene.last);
fill("reasons", reasons, scene.last);
element("attempt").hidden ||= reasons.length === 0 && !data.attempt?.lines;
player.jump(0);
if (!attempt?.open() && scene.opening) go(scene.opening);
applyTheme();
scrollTo(0, 0);
// What is on show, for tests and for anyone curious in the console.
Object.assign(window, { gridfall: { board, player } });
