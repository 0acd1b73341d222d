// The box in which a place is typed.

import { cols, element, rows } from "replay/data.js";
import { control } from "replay/keys.js";

/** A comma may part the two numbers, or the thousands of one. The first reading that fits counts. */
const READINGS = ["\\d+", "\\d{1,3}(?:,\\d{3})+|\\d+"].map(
  (number) => new RegExp(`^(?:row )?(${number})(?:[\\s,;x×]+(?:column )?(${number}))?$`, "i"),
);

/** @param {(destination: import("replay/links.js").Destination) => void} go */
export function addJumpBox(go) {
  const box = /** @type {HTMLInputElement} */ (element("place"));
  const leave = () => element("board").focus({ preventScroll: true });
  control(null, ["g"], () => box.select());
  box.addEventListener("keydown", (event) => event.key === "Escape" && leave());
  box.addEventListener("input", () => box.setCustomValidity(""));
  element("jump").addEventListener("submit", (event) => {
    event.preventDefault();
    const places = READINGS.map((reading) => {
      const [, row = "0", col = "1"] = box.value.trim().match(reading) ?? [];
      return [row, col].map((number) => Number(number.replaceAll(",", "")) - 1);
    });
    const place = places.find(([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols);
    if (!place) {
      box.setCustomValidity(`Give a row from 1 to ${rows}, and a column from 1 to ${cols}.`);
      box.reportValidity();
      return;
    }
    go({ cell: place[0] * cols + place[1] });
    leave();
  });
}
