// Joins a problem's scene to the board, the player and the side panel.

import { showAttempt } from "replay/attempt.js";
import { Board } from "replay/board.js";
import { data, element } from "replay/data.js";
import { currentPalette, isDark } from "replay/palette.js";
import { control, Player } from "replay/player.js";
import { makeScene } from "scene";

/** @typedef {{text: string, tone?: number, mark?: string}} Line */
/**
 * @typedef {object} Scene
 * @property {number} last The number of the last frame, which shows the answer.
 * @property {(frame: number) => number} seconds How long the step to a frame takes.
 * @property {(frame: number, pointed: number | null) => import("replay/paint.js").Picture} picture
 * @property {(frame: number) => string} caption
 * @property {(cell: number, frame: number) => {title: string, lines: Line[]} | null} describe
 *   A cell of the picture last made.
 * @property {string} hint
 * @property {Line[]} legend
 * @property {{frame: number, text: string}[]} [chapters]
 * @property {string} [chaptersTitle]
 * @property {number} [margin] Room beside the grid, in cells.
 * @property {number} [focus] A cell that must not be too small to see.
 */

/** @type {(id: string, lines: Line[]) => void} */
const fillList = (id, lines) => {
  const items = lines.map(({ text, tone, mark }) => {
    const item = document.createElement("li");
    if (tone !== undefined) {
      const swatch = item.appendChild(document.createElement("span"));
      swatch.className = "swatch";
      swatch.textContent = mark ?? "";
      swatch.style[mark ? "color" : "background"] = currentPalette()[tone];
    }
    item.append(text);
    return item;
  });
  element(id).replaceChildren(...items);
};

document.title = `gridfall: ${data.problem}`;
element("problem").textContent = data.problem;
element("summary").textContent = data.summary;

const scene = await makeScene(data.story);
const board = new Board(element("board"), scene.margin);
const boards = [board];
if (data.attempt) {
  const answer = scene.picture(scene.last, null);
  boards.push(...(await showAttempt(data.attempt, { ...answer, ids: answer.ids.slice() })));
}

const chapters = (scene.chapters ?? []).map(({ frame, text }) => {
  const button = element("chapters")
    .appendChild(document.createElement("li"))
    .appendChild(document.createElement("button"));
  button.textContent = text;
  button.addEventListener("click", () => player.jump(frame));
  return { frame, button };
});
element("chapters-title").textContent = scene.chaptersTitle ?? "";
element("chapters-card").hidden = chapters.length === 0;

/** @param {number} frame */
function markChapter(frame) {
  const list = element("chapters");
  const marked = list.querySelector("[aria-current]");
  const current =
    frame < scene.last ? chapters.findLast((chapter) => chapter.frame <= frame)?.button : undefined;
  if (current === marked) return;
  marked?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** @type {number | null} */
let pointed = null;
const player = new Player(scene.last, scene.seconds, (frame, lag) => {
  board.picture = scene.picture(frame, pointed);
  board.lag = lag;
  board.draw();
  element("caption").textContent = scene.caption(frame);
  const story = pointed === null ? null : scene.describe(pointed, frame);
  element("story-title").textContent = story?.title ?? "What happened here?";
  fillList("story", story?.lines ?? [{ text: scene.hint }]);
  markChapter(frame);
});
const refresh = () => player.show(player.frame, board.lag);
board.onPoint = (cell) => {
  if (cell === pointed) return;
  pointed = cell;
  refresh();
};

function applyTheme() {
  fillList("legend", scene.legend);
  refresh();
  for (const each of boards.slice(1)) each.draw();
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
control("theme", [], () => {
  document.documentElement.dataset.theme = isDark() ? "light" : "dark";
  applyTheme();
});
control("zoom-in", ["+", "="], () => board.zoomBy(2));
control("zoom-out", ["-"], () => board.zoomBy(0.5));
control("fit", ["0"], () => board.zoomBy(0));

if (scene.focus !== undefined) board.lookAt(scene.focus);
player.jump(scene.focus === undefined ? 0 : scene.last);
applyTheme();
// What is on show, for tests and for anyone curious in the console.
Object.assign(window, { gridfall: { board, player } });
