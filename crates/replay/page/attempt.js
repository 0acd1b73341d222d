// The user's output, laid over the last frame.

import { element, place, unpackSteps } from "replay/data.js";
import { control } from "replay/keys.js";
import { TONE } from "replay/palette.js";

/** @param {import("replay/data.js").NumberedLine[]} lines */
function showFaultyLines(lines) {
  const table = element("faulty");
  table.hidden = false;
  for (const { number, before, mark, after } of lines) {
    const line = table.appendChild(document.createElement("div"));
    line.appendChild(document.createElement("span")).textContent = `${number}`;
    line.append(before);
    if (mark !== null) line.appendChild(document.createElement("mark")).textContent = mark;
    line.append(after);
    line.classList.toggle("at-fault", mark !== null);
  }
}

/**
 * A scene's own view of an output that is numbers.
 * @typedef {object} Yours
 * @property {import("replay/paint.js").Picture} picture
 * @property {string} caption
 * @property {(cell: number) => import("replay/main.js").Story} describe
 */

/**
 * @param {import("replay/data.js").AttemptData} attempt
 * @param {import("replay/main.js").Scene} scene
 * @param {(destination: import("replay/links.js").Destination) => void} go
 */
export async function loadAttempt({ accepted, values, lines, ...attempt }, scene, go) {
  const wrong = await unpackSteps(attempt.wrong);
  const yours = values && scene.yours?.(values);
  const { ids } = scene.picture(scene.last, null);
  const lacking = wrong.filter((cell) => ids[cell] !== 0);
  let isShown = true;
  /** @type {number | null} The focus, in the last frame. */
  let current = null;
  element("attempt").hidden = element("verdict").hidden = false;
  document.body.classList.toggle("accepted", accepted);
  if (lines) showFaultyLines(lines);
  element("stderr").textContent = attempt.stderr;
  element("stderr-card").hidden = attempt.stderr === "";
  element("differences").hidden = wrong.length === 0 && !yours;
  element("wrong-cells").hidden = element("wrong-keys").hidden = wrong.length === 0;

  /** @param {boolean} shown */
  const show = (shown) => {
    isShown = shown;
    element("yours").setAttribute("aria-pressed", `${shown}`);
  };
  /** @param {number | undefined} cell */
  const visit = (cell) => {
    if (cell === undefined) return;
    show(true);
    go({ frame: scene.last, cell });
  };
  control("first-wrong", ["r"], () => visit(wrong[0]));
  control("previous-wrong", ["p"], () =>
    visit(wrong.findLast((it) => it < (current ?? 0)) ?? wrong.at(-1)),
  );
  control("next-wrong", ["n"], () => visit(wrong.find((it) => it > (current ?? -1)) ?? wrong[0]));
  control("yours", ["y"], () => {
    show(!isShown);
    go({ frame: scene.last });
  });

  const extra = { text: "Yours has a cell here, and should not", tone: TONE.extra, mark: "✕" };
  const missing = { text: "Yours lacks this cell", tone: TONE.missing, mark: "□" };
  const marks = [
    ...(lacking.length < wrong.length ? [extra] : []),
    ...(lacking.length > 0 ? [missing] : []),
    { text: "A cell that is right", tone: TONE.rock },
  ];
  return {
    /** Opens on the first wrong cell, and says whether there is anything to lay over the board. */
    open() {
      if (wrong.length || yours) go({ frame: scene.last, cell: wrong[0] });
      return wrong.length > 0 || Boolean(yours);
    },
    /** @param {number | null} cell */
    follow(cell) {
      current = cell;
      element("wrong-position").textContent =
        `${wrong.indexOf(cell ?? -1) + 1 || "–"} / ${wrong.length}`;
    },
    /** @type {(picture: import("replay/paint.js").Picture, frame: number) => import("replay/paint.js").Picture} */
    layOver(picture, frame) {
      if (!isShown || frame !== scene.last) return picture;
      if (yours) return { ...yours.picture, wrong };
      if (wrong.length === 0) return picture;
      // Grey pieces let the marks stand out.
      const tone = (/** @type {number} */ id) =>
        picture.isLit?.(id) ? picture.tone(id) : TONE.rock;
      const legend = [...marks, ...(picture.dimsTheRest ? picture.legend : [])];
      return { ...picture, tone, dimsTheRest: false, wrong, legend };
    },
    /** @type {(frame: number) => string | null} What the board shows, if it is not the scene. */
    caption: (frame) => (isShown && yours && frame === scene.last ? yours.caption : null),
    /** @type {(story: import("replay/main.js").Story, cell: number) => import("replay/main.js").Story} */
    add(story, cell) {
      if (isShown && yours) return yours.describe(cell);
      if (!isShown || !wrong.includes(cell)) return story;
      const text = `Yours ${lacking.includes(cell) ? "lacks the" : "has an extra"} cell at ${place(cell)}.`;
      return { ...story, lines: [{ text }, ...story.lines] };
    },
  };
}
