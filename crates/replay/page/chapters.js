// The list of a scene's steps. Its key steps are marked there and on the slider.

import { element } from "replay/data.js";
import { control, enable } from "replay/keys.js";

/**
 * @typedef {object} Chapters
 * @property {string} title
 * @property {string} [keyNoun] What a key step is called.
 * @property {{frame: number, text: string, isKey: boolean}[]} list
 */

/** Marks nearer than this share of the slider would look like one. */
const TICKS = 200;

/**
 * Returns a function that marks the step on show.
 * @param {Chapters} chapters
 * @param {import("replay/player.js").Player} player
 * @param {(destination: import("replay/links.js").Destination) => void} go
 */
export function addChapters({ title, keyNoun, list }, player, go) {
  const parent = element("chapters");
  element("chapters-title").textContent = title;
  element("chapters-card").hidden = list.length === 0;
  const buttons = list.map(({ frame, text, isKey }) => {
    const item = parent.appendChild(document.createElement("li"));
    const button = item.appendChild(document.createElement("button"));
    button.textContent = text;
    button.classList.toggle("key-step", isKey);
    button.addEventListener("click", () => go({ frame }));
    return button;
  });

  element("chapters-more").textContent = `Scroll this list for all ${list.length}.`;
  new ResizeObserver(() => {
    element("chapters-more").hidden = parent.scrollHeight <= parent.clientHeight;
  }).observe(parent);

  const keys = list.filter(({ isKey }) => isKey).map(({ frame }) => frame);
  for (const tick of new Set(keys.map((frame) => Math.round((TICKS * frame) / player.last)))) {
    element("ticks").appendChild(document.createElement("i")).style.left =
      `${(100 * tick) / TICKS}%`;
  }
  element("key-steps").hidden = element("key-step-keys").hidden = keys.length === 0;
  element("previous-key").textContent = `‹ ${keyNoun}`;
  element("next-key").textContent = `${keyNoun} ›`;
  const jump = (/** @type {number | undefined} */ frame) => frame !== undefined && go({ frame });
  control("previous-key", ["b"], () => jump(keys.findLast((frame) => frame < player.frame)));
  control("next-key", ["f"], () => jump(keys.find((frame) => frame > player.frame)));

  return (/** @type {number} */ frame) => {
    enable("previous-key", frame > keys[0]);
    enable("next-key", frame < keys[keys.length - 1]);
    const marked = parent.querySelector("[aria-current]");
    const index = frame < player.last ? list.findLastIndex((step) => step.frame <= frame) : -1;
    const current = buttons[index] ?? null;
    if (current === marked) return;
    marked?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    if (current) parent.scrollTop = current.offsetTop - parent.clientHeight / 2;
  };
}
