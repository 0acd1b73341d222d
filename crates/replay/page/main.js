// Joins a problem's scene to the board, the player and the side panel.

import { loadAttempt } from "replay/attempt.js";
import { Board } from "replay/board.js";
import { addChapters } from "replay/chapters.js";
import { cols, data, element, place, rowOf, rows } from "replay/data.js";
import { Focus } from "replay/focus.js";
import { addGestures } from "replay/gestures.js";
import { addJumpBox } from "replay/jump.js";
import { control } from "replay/keys.js";
import { linked } from "replay/links.js";
import { addOverview } from "replay/overview.js";
import { currentPalette, isDark, TONE } from "replay/palette.js";
import { Player } from "replay/player.js";
import { makeScene } from "scene";

/** @typedef {{text: string, tone?: number, mark?: string}} Line */
/** @typedef {{title: string, lines: Line[], landing?: number}} Story It lands in that frame. */
/**
 * A subject is whatever the user can choose, such as a piece. It is the same in every frame.
 * @typedef {object} Scene
 * @property {number} last The number of the last frame, which shows the answer.
 * @property {(frame: number) => number} seconds How long the step to a frame takes.
 * @property {(frame: number, subject: number | null) => import("replay/paint.js").Picture} picture
 * @property {(frame: number) => string} caption
 * @property {(cell: number, frame: number) => number | null} subjectAt
 * @property {(subject: number, frame: number) => number | null} locate One of its cells.
 * @property {(subject: number, frame: number) => Story} describe
 * @property {string} hint
 * @property {import("replay/links.js").Nouns} [nouns]
 * @property {import("replay/chapters.js").Chapters} [chapters]
 * @property {(frame: number) => number | null} [action] The cell where something happens.
 * @property {(values: string[]) => import("replay/attempt.js").Yours} [yours] If an answer is numbers.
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
/** The second follows the mouse. */
const [focus, pointer] = [new Focus(scene), new Focus(scene)];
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
  const told = focus.subject === null && pointer.subject !== null ? pointer : focus;
  board.focus = focus.cellIn(frame);
  if (frame !== shownFrame) {
    shownFrame = frame;
    board.reveal(scene.action?.(frame) ?? board.focus);
  }
  if (pictured !== `${frame} ${told.subject}`) {
    pictured = `${frame} ${told.subject}`;
    const picture = scene.picture(frame, told.subject);
    board.picture = attempt?.layOver(picture, frame) ?? picture;
  }
  tell(told, frame);
  const ring = { text: "The cell in focus", tone: TONE.ink, mark: "◯" };
  fill("legend", [...(board.picture?.legend ?? []), ...(board.focus === null ? [] : [ring])]);
  fill("caption", [{ text: attempt?.caption(frame) ?? scene.caption(frame) }]);
  // The caption only grows, so that the board does not jump about in play.
  element("caption").style.minHeight = `${element("caption").clientHeight}px`;
  attempt?.follow(focus.cellIn(scene.last));
  markChapter?.(frame);
  board.lag = lag;
  board.draw();
};
const player = new Player(scene.last, scene.seconds, show);
const markChapter = scene.chapters && addChapters(scene.chapters, player, go);

/** @type {(told: Focus, frame: number) => void} */
function tell(told, frame) {
  const cell = told.cellIn(frame);
  const title = cell === null ? "What happened here?" : `The cell at ${place(cell)}`;
  const own = told.subject === null ? { title, lines: [] } : scene.describe(told.subject, frame);
  const story = attempt && cell !== null && frame === scene.last ? attempt.add(own, cell) : own;
  fill("story-title", [{ text: story.title }]);
  fill("story", story.lines.length ? story.lines : [{ text: scene.hint }]);
  element("landing").hidden = !story.landing || told !== focus;
}

function refresh() {
  pictured = "";
  show(player.frame, board.lag);
}

/** @param {number | null} cell */
function choose(cell) {
  focus.moveTo(cell, player.frame);
  pointer.moveTo(null, player.frame);
  refresh();
}

/** @param {import("replay/links.js").Destination} destination */
function go({ frame, cell, subject, row }) {
  if (frame !== undefined) player.jump(frame);
  const inRow = row === undefined ? null : row * cols + ((board.focus ?? board.centre) % cols);
  const target = subject === undefined ? (cell ?? inRow) : scene.locate(subject, player.frame);
  if (target !== null) focus.moveTo(target, player.frame);
  board.lookAt(target ?? scene.action?.(player.frame) ?? board.focus);
  pointer.moveTo(null, player.frame);
  refresh();
  element("picture").scrollIntoView({ block: "nearest" });
}

addJumpBox(go);
addGestures(
  board,
  (cell) => {
    pointer.moveTo(cell, player.frame);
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
    const from = board.focus;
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
control("landing", ["l"], () => {
  if (focus.subject !== null) go({ frame: scene.describe(focus.subject, player.frame).landing });
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
control("theme", ["t"], () => {
  document.documentElement.dataset.theme = isDark() ? "light" : "dark";
  refresh();
});
addEventListener("resize", () => element("caption").style.removeProperty("min-height"));

element("caution").hidden = data.caution === null;
fill("caution", [{ text: data.caution ?? "" }], 0);
const [verdict, ...reasons] = (data.attempt?.reasons ?? []).map((text) => ({ text }));
fill("verdict", verdict ? [verdict] : [], scene.last);
fill("reasons", reasons, scene.last);
// On a phone the reasons stand below the board, so the main one also stands above it.
element("why").hidden = !data.attempt?.why;
fill("why", [{ text: data.attempt?.why ?? "" }], scene.last);
element("attempt").hidden ||= reasons.length === 0 && !data.attempt?.lines;
addOverview(board);
player.jump(0);
if (!board.showsAll) player.slowDown();
if (!attempt?.open() && scene.opening) go(scene.opening);
scrollTo(0, 0);
// What is on show, for tests and for anyone curious in the console.
Object.assign(window, { gridfall: { board, player } });
