// The data that the page is written with, and the helpers that every script shares.
// A cell is its index in reading order. A `Packed` string is read by `unpack`.

/** @typedef {string} Packed */
/** @typedef {{number: number, before: string, mark: string | null, after: string}} NumberedLine */
/**
 * @typedef {object} AttemptData
 * @property {boolean} accepted
 * @property {string[]} reasons The verdict, and what is known of its cause.
 * @property {string | null} why The reason to show where there is room for only one.
 * @property {string} stderr
 * @property {Packed} wrong Every wrong cell.
 * @property {string[] | null} values The output's numbers, if the answer is one for each cell.
 * @property {NumberedLine[] | null} lines The lines round the fault, if the output is malformed.
 */
/**
 * @typedef {object} Data
 * @property {string} problem
 * @property {string} summary
 * @property {string | null} caution
 * @property {number} rows
 * @property {number} cols
 * @property {AttemptData | null} attempt
 * @property {any} story What the problem's scene is made from.
 */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {Data} */
export const data = JSON.parse(element("data").textContent ?? "");
export const { rows, cols } = data;

/** @param {Packed} packed */
export async function unpack(packed) {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const numbers = new Int32Array(bytes.length);
  let count = 0;
  for (let i = 0, shift = 0; i < bytes.length; i++) {
    numbers[count] |= (bytes[i] & 0x7f) << shift;
    shift = bytes[i] < 0x80 ? 0 : shift + 7;
    if (shift === 0) count++;
  }
  return numbers.slice(0, count);
}

/** @param {number} packed */
export const offset = (packed) => (packed >>> 1) ^ -(packed & 1);

/**
 * Numbers that never decrease, such as the start and the end of each of a grid's runs.
 * @param {Packed} packed
 */
export async function unpackSteps(packed) {
  const edges = await unpack(packed);
  for (let i = 1; i < edges.length; i++) edges[i] += edges[i - 1];
  return edges;
}

/**
 * A grid with 1 in its filled cells.
 * @param {Packed} packed
 */
export async function unpackGrid(packed) {
  const edges = await unpackSteps(packed);
  const cells = new Int32Array(rows * cols);
  for (let i = 0; i < edges.length; i += 2) cells.fill(1, edges[i], edges[i + 1]);
  return cells;
}

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / cols);

/** @param {number} cell */
export const place = (cell) => `row ${rowOf(cell) + 1}, column ${(cell % cols) + 1}`;

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Every cell by itself. */
export const separateCells = () => Int32Array.from({ length: rows * cols }, (_, cell) => cell + 1);
