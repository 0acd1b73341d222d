// Ties actions to buttons and to keys.

import { element } from "replay/data.js";

/** @type {Map<string, () => void>} */
const actions = new Map();

/**
 * @param {string | null} button
 * @param {string[]} keys As `KeyboardEvent.key`. A named key may have `Shift+` before it.
 * @param {() => void} action
 */
export function control(button, keys, action) {
  if (button) element(button).addEventListener("click", action);
  for (const key of keys) actions.set(key, action);
}

/** Whether the focus came by the Tab key. Only then does an element take Space and the arrows. */
let isTabbing = false;
addEventListener("pointerdown", () => {
  isTabbing = false;
});

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  isTabbing ||= event.key === "Tab";
  const isTyping = target.matches("input[type=text]");
  const presses = event.key === " " && target.matches(isTabbing ? "select, button" : "select");
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || presses) return;
  const isShifted = event.shiftKey || (isTabbing && target.id === "board");
  const action = (isShifted && actions.get(`Shift+${event.key}`)) || actions.get(event.key);
  if (!action) return;
  event.preventDefault();
  action();
});
