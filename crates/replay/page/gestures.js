// The mouse and fingers on the board: point, choose, pan and zoom.

/** A press that moves further than this, in CSS pixels, is a drag and chooses nothing. */
const SLIP = 5;

/**
 * @param {import("replay/board.js").Board} board
 * @param {(cell: number | null) => void} point
 * @param {(cell: number | null) => void} choose
 */
export function addGestures(board, point, choose) {
  const { canvas } = board;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let moved = 0;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    moved = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return point(board.cellAt(event));
    pointers.set(event.pointerId, event);
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    moved += Math.hypot(right, down);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    const spread = (/** @type {PointerEvent} */ from) =>
      Math.max(
        1,
        other ? Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY) : 1,
      );
    if (other) board.zoomBy(spread(event) / spread(last), event);
    board.panBy(-right / pointers.size, -down / pointers.size);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && moved < SLIP) choose(board.cellAt(event));
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => point(null));

  // A plain wheel scrolls the page. A pinch on a touchpad comes as a wheel with Ctrl.
  const zoom = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    board.zoomBy(2 ** (-event.deltaY / (event.deltaMode ? 10 : 200)), event);
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}
