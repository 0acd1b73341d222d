// Time: the buttons, the slider, the speed and their keys.

import { element } from "replay/data.js";
import { control, enable } from "replay/keys.js";

/** Steps a second. Each is offered where it is slower than the slowest other speed. */
const STEADY_RATES = [300, 30, 3];

export class Player {
  frame = 0;
  #slider = /** @type {HTMLInputElement} */ (element("slider"));
  #speed = /** @type {HTMLSelectElement} */ (element("speed"));
  /** The pending animation frame, while playing. */
  #request = 0;

  /**
   * @param {number} last The last frame's number.
   * @param {(frame: number) => number} seconds How long the step to a frame takes at normal speed.
   * @param {(frame: number, lag: number) => void} show
   */
  constructor(last, seconds, show) {
    this.last = last;
    this.seconds = seconds;
    this.show = show;
    const samples = Array.from({ length: 200 }, (_, nth) =>
      seconds(Math.ceil((last * (nth + 1)) / 200)),
    );
    const slowest = Number(this.#speed.options[0].value) / Math.min(...samples);
    for (const rate of STEADY_RATES.filter((rate) => rate < slowest))
      this.#speed.prepend(new Option(`${rate}/s`, `${rate}/s`));
    this.#slider.max = String(last);
    this.#slider.addEventListener("input", () => this.jump(Number(this.#slider.value)));
    /** @type {[string, string, () => void][]} */
    const actions = [
      ["first", "Home", () => this.jump(0)],
      ["back", "ArrowLeft", () => this.jump(this.frame - 1)],
      ["play", " ", () => (this.#request ? this.jump(this.frame) : this.#play())],
      ["next", "ArrowRight", () => this.jump(this.frame + 1)],
      ["last", "End", () => this.jump(last)],
    ];
    for (const [button, key, action] of actions) control(button, [key], action);
    control(null, ["["], () => this.#changeSpeed(-1));
    control(null, ["]"], () => this.#changeSpeed(1));
  }

  /**
   * Pauses at a frame.
   * @param {number} frame
   */
  jump(frame) {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    element("play").textContent = "Play";
    this.#moveTo(Math.max(0, Math.min(this.last, frame)), 0);
  }

  /** @type {(frame: number, lag: number) => void} */
  #moveTo = (frame, lag) => {
    this.frame = frame;
    this.#slider.value = String(frame);
    element("position").textContent = `${frame} / ${this.last}`;
    for (const button of ["first", "back"]) enable(button, frame > 0);
    for (const button of ["next", "last"]) enable(button, frame < this.last);
    this.show(frame, lag);
  };

  /** For a grid that opens zoomed in, where the usual speed would empty the view at once. */
  slowDown() {
    if (this.#speed.options[0].value.endsWith("/s")) this.#speed.selectedIndex = 0;
  }

  #play() {
    let time = this.frame === this.last ? 0 : this.frame;
    let before = performance.now();
    const smooth = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const tick = () => {
      const now = performance.now();
      const { value } = this.#speed;
      const seconds = value.endsWith("/s") ? 1 : this.seconds(Math.floor(time) + 1);
      time += (Math.min(now - before, 200) / 1000 / seconds) * Number.parseFloat(value);
      before = now;
      if (time >= this.last) return this.jump(this.last);
      this.#moveTo(Math.ceil(time), smooth ? Math.ceil(time) - time : 0);
      this.#request = requestAnimationFrame(tick);
    };
    element("play").textContent = "Pause";
    this.#request = requestAnimationFrame(tick);
  }

  /** @param {number} step */
  #changeSpeed(step) {
    const speed = this.#speed;
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + step));
  }
}
