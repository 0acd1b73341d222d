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
 * @param {import("replay/data.js").AttemptData} attempt
 * @param {import("replay/main.js").Scene} scene
 * @param {(destination: import("replay/links.js").Destination) => void} go
 */
export async function loadAttempt({ accepted, values, lines, ...attempt }, scene, go) {
  const wrong = await unpackSteps(attempt.wrong);
  const isWrong = (/** @type {number} */ cell) => wrong.includes(cell);
  let [isShown, current] = [true, 0];
  element("attempt").hidden = element("verdict").hidden = false;
  document.body.classList.toggle("accepted", accepted);
  if (lines) showFaultyLines(lines);
  element("stderr").textContent = attempt.stderr;
  element("stderr-card").hidden = attempt.stderr === "";
  element("differences").hidden = wrong.length === 0 && !values;
  element("wrong-cells").hidden = wrong.length === 0;

  /** @param {boolean} shown */
  const show = (shown) => {
    isShown = shown;
    element("yours").setAttribute("aria-pressed", `${shown}`);
  };
  /** @param {number} index */
  const visit = (index) => {
    if (wrong.length === 0) return;
    current = (index + wrong.length) % wrong.length;
    show(true);
    element("wrong-position").textContent = `${current + 1} / ${wrong.length}`;
    go({ frame: scene.last, cell: wrong[current] });
  };
  control("first-wrong", ["r"], () => visit(0));
  control("previous-wrong", ["p"], () => visit(current - 1));
  control("next-wrong", ["n"], () => visit(current + 1));
  control("yours", ["y"], () => {
    show(!isShown);
    go({ frame: scene.last });
  });

  /** @type {import("replay/main.js").Line[]} */
  const marks = values
    ? [{ text: "A wrong value in yours", tone: TONE.extra }]
    : [
        { text: "Yours has a cell here, and should not", tone: TONE.extra, mark: "✕" },
        { text: "Yours lacks this cell", tone: TONE.missing, mark: "□" },
      ];
  const ring = { text: "The wrong cell in focus", tone: TONE.ink, mark: "◯" };
  return {
    legend: wrong.length ? [...marks, ring] : [],
    /** Opens on the first wrong cell, and says whether there is anything to lay over the board. */
    open() {
      if (wrong.length) visit(0);
      else if (values) go({ frame: scene.last });
      return wrong.length > 0 || values !== null;
    },
    /** @type {(picture: import("replay/paint.js").Picture, frame: number) => import("replay/paint.js").Picture} */
    layOver(picture, frame) {
      if (!isShown || (wrong.length === 0 && !values)) return picture;
      const ring = (/** @type {import("replay/pen.js").Pen} */ pen) =>
        wrong.length && pen.ring(wrong[current]);
      /** @type {import("replay/paint.js").Picture} */
      const ringed = { ...picture, annotate: (pen) => [picture.annotate?.(pen), ring(pen)] };
      if (frame !== scene.last) return ringed;
      if (values) {
        const [label, note] = [(/** @type {number} */ cell) => values[cell], scene.note];
        return { ids: picture.ids, tone: () => TONE.plain, label, note, wrong, annotate: ring };
      }
      // Grey pieces let the marks stand out.
      const tone = (/** @type {number} */ id) => (picture.isLit?.(id) ? TONE.orange : TONE.rock);
      return { ...ringed, tone, dimsTheRest: false, wrong };
    },
    /** @type {(frame: number) => string | null} What the board shows, if it is not the scene. */
    caption: (frame) =>
      isShown && values && frame === scene.last
        ? "Your values, each with its cell's count in the corner. Turn off “Yours” for gridfall's answer."
        : null,
    /** @type {(cell: number, picture: import("replay/paint.js").Picture) => string | null} */
    describe(cell, picture) {
      if (!isShown || !(values || isWrong(cell))) return null;
      if (values)
        return `Yours has ${values[cell]} here${isWrong(cell) ? ", which is wrong" : ""}.`;
      return `Yours ${picture.ids[cell] ? "lacks the" : "has an extra"} cell at ${place(cell)}.`;
    },
  };
}
