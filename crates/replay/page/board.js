// A canvas that shows a picture, with zoom, pan and pointing.

import { cols, rows } from "replay/data.js";
import { paint } from "replay/paint.js";

/** The largest cell, in CSS pixels. */
const MAX_CELL = 110;

export class Board {
  /** @type {import("replay/paint.js").Picture | null} */
  picture = null;
  lag = 0;
  /** 1 shows the whole grid. The centre is in cells. Boards that share this move together. */
  camera = { zoom: 1, row: rows / 2, col: cols / 2 };
  /** @type {(cell: number | null) => void} */
  onPoint = () => {};
  onMove = () => this.draw();
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} canvas
   * @param {number} margin Room beside the grid, in cells.
   */
  constructor(canvas, margin = 0) {
    this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
    this.margin = margin;
    new ResizeObserver(() => this.draw()).observe(canvas);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
      this.onPoint(this.#cellAt(event));
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      canvas.addEventListener(name, (event) => this.#pointers.delete(event.pointerId));
    }
    // A finger leaves after every tap, and its story should stay.
    canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && this.onPoint(null),
    );
  }

  /** CSS pixels a cell at which the whole grid shows. */
  get #fit() {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.min(clientWidth / (cols + 2 * this.margin), clientHeight / rows, MAX_CELL);
  }

  get #scale() {
    return this.#fit * this.camera.zoom;
  }

  draw() {
    const { canvas, camera } = this;
    const context = canvas.getContext("2d");
    if (!context || !this.picture || !canvas.clientWidth) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const scale = this.#scale * devicePixelRatio;
    /** @type {(centre: number, pixels: number, cells: number, margin: number) => number} */
    const keepInside = (centre, pixels, cells, margin) => {
      const reach = Math.max(0, cells / 2 + margin - pixels / scale / 2);
      return Math.max(cells / 2 - reach, Math.min(cells / 2 + reach, centre));
    };
    camera.col = keepInside(camera.col, width, cols, this.margin);
    camera.row = keepInside(camera.row, height, rows, 0);
    canvas.classList.toggle("zoomed", camera.zoom > 1);
    paint(
      context,
      this.picture,
      { left: width / 2 - camera.col * scale, top: height / 2 - camera.row * scale, scale },
      this.lag,
    );
  }

  /**
   * Zooms, keeping still the point that lies `right` and `down` CSS pixels from the centre.
   * @param {number} factor
   */
  zoomBy(factor, right = 0, down = 0) {
    const { camera } = this;
    const before = this.#scale;
    camera.zoom = Math.max(1, Math.min(camera.zoom * factor, MAX_CELL / this.#fit));
    camera.col += right / before - right / this.#scale;
    camera.row += down / before - down / this.#scale;
    this.onMove();
  }

  /**
   * Comes close enough to `cell` that it can be seen.
   * @param {number} cell
   */
  lookAt(cell) {
    const [row, col] = [Math.floor(cell / cols) + 0.5, (cell % cols) + 0.5];
    if (this.#fit < 4) Object.assign(this.camera, { zoom: 12 / this.#fit, row, col });
  }

  /** @param {MouseEvent} event */
  #fromCentre(event) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [event.clientX - left - width / 2, event.clientY - top - height / 2];
  }

  /** @param {MouseEvent} event */
  #cellAt(event) {
    const [right, down] = this.#fromCentre(event);
    const row = Math.floor(this.camera.row + down / this.#scale);
    const col = Math.floor(this.camera.col + right / this.#scale);
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // Over a grid that is already easy to read, the wheel scrolls the page.
    if (this.camera.zoom === 1 && !event.ctrlKey && (this.#fit > 20 || event.deltaY > 0)) return;
    event.preventDefault();
    const [right, down] = this.#fromCentre(event);
    this.zoomBy(2 ** (-event.deltaY / (event.deltaMode ? 10 : 300)), right, down);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) {
      this.onPoint(this.#cellAt(event));
      return;
    }
    this.#pointers.set(event.pointerId, event);
    this.camera.col -= (event.clientX - last.clientX) / this.#scale / this.#pointers.size;
    this.camera.row -= (event.clientY - last.clientY) / this.#scale / this.#pointers.size;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    const spread = (/** @type {PointerEvent} */ from) =>
      other
        ? Math.max(1, Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY))
        : 1;
    const [right, down] = this.#fromCentre(event);
    this.zoomBy(spread(event) / spread(last), right, down);
  }
}
