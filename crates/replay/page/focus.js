// The one cell in focus. It moves with its subject from frame to frame.

export class Focus {
  /** @type {number | null} */
  subject = null;
  /** @type {number | null} With a subject, the cell is counted from the one that locates it. */
  #cell = null;

  /** @param {import("replay/main.js").Scene} scene */
  constructor(scene) {
    this.scene = scene;
  }

  /** @type {(cell: number | null, frame: number) => void} */
  moveTo = (cell, frame) => {
    this.subject = cell === null ? null : this.scene.subjectAt(cell, frame);
    this.#cell = cell === null ? null : cell - (this.#origin(frame) ?? 0);
  };

  /** @param {number} frame */
  #origin(frame) {
    return this.subject === null ? 0 : this.scene.locate(this.subject, frame);
  }

  /**
   * `null` also where the subject is gone.
   * @param {number} frame
   */
  cellIn(frame) {
    const origin = this.#origin(frame);
    return origin === null || this.#cell === null ? null : origin + this.#cell;
  }
}
