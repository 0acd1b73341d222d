// Ties actions to buttons and to keys.

import { element } from "replay/data.js";

/** @type {Map<string, () => void>} */
const actions = new Map();

/**
 * @param {string | null} button
 * @param {string[]} keys As `KeyboardEvent.key`, with letters in lower case. A named key may have `Shift+` before it.
 * @param {() => void} action
 */
export function control(button, keys, action) {
  if (button) element(button).addEventListener("click", action);
  for (const key of keys) actions.set(key, action);
}

/** Whether the focus came by the Tab key. Only then does an element take Space. */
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
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = (event.shiftKey && actions.get(`Shift+${key}`)) || actions.get(key);
  if (!action) return;
  event.preventDefault();
  action();
});

/**
 * A button that is off keeps the keyboard's focus, which `disabled` would take from it.
 * @type {(button: string, isOn: boolean) => void}
 */
export const enable = (button, isOn) => element(button).setAttribute("aria-disabled", `${!isOn}`);
