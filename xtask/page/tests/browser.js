// Opens pages in headless Chromium. GRIDFALL names the binary, and CHROMIUM the browser if it
// is not `chromium` on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "gridfall-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const gridfall = (words, input) =>
  execFileSync(process.env.GRIDFALL, words.split(" "), {
    input,
    cwd: folder,
    maxBuffer: 1 << 26,
    stdio: "pipe",
  }).toString();

/** Opens the page for an input. The test fails on any console error or network request. */
export async function open(t, problem, input, { actual, file = "page.html", ...options } = {}) {
  if (actual !== undefined) writeFileSync(join(folder, "actual"), actual);
  if (input !== null)
    gridfall(
      `explain ${problem} --html page.html${actual === undefined ? "" : " --actual actual"}`,
      input,
    );
  const page = await browser.newPage(options);
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on(
    "request",
    (request) => /^(file|data|blob):/.test(request.url()) || trouble.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(pathToFileURL(join(folder, file)).href);
  await page.waitForFunction(() => window.gridfall || !document.getElementById("board"));
  return page;
}

export const frame = async (page) => Number(await page.inputValue("#slider"));
export const pixels = (page) => page.$eval("#board", (canvas) => canvas.toDataURL());

/** The picture on the board, in the solver's format. */
export const shown = (page, filled) =>
  page.evaluate((filled) => {
    const { rows, cols } = JSON.parse(document.getElementById("data").textContent);
    const { ids, label } = window.gridfall.board.picture;
    const cell = (index) => (label ? label(index) : ids[index] ? filled : ".");
    const line = (row) =>
      Array.from({ length: cols }, (_, col) => cell(row * cols + col)).join(label ? " " : "");
    return Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("");
  }, filled);

export const camera = (page) =>
  page.evaluate(() => ({ ...window.gridfall.board.camera, scale: window.gridfall.board.scale }));

export const pointOf = (page, cell) =>
  page.evaluate((cell) => window.gridfall.board.pointOf(cell), cell);

export async function isInSight(page, cell) {
  const [{ x, y }, box] = [await pointOf(page, cell), await page.locator("#board").boundingBox()];
  return x > 0 && x < box.width && y > 0 && y < box.height;
}

/** The colour on screen at a place in a cell, which is given as shares of its side from its middle. */
export const colourAt = (page, cell, right = 0, down = 0) =>
  page.evaluate(
    ([cell, right, down]) => {
      const { board } = window.gridfall;
      const { x, y } = board.pointOf(cell);
      const pixel = board.canvas
        .getContext("2d")
        .getImageData(x + right * board.scale, y + down * board.scale, 1, 1);
      return `#${[...pixel.data]
        .slice(0, 3)
        .map((it) => it.toString(16).padStart(2, "0"))
        .join("")}`;
    },
    [cell, right, down],
  );

/** How many of the board's pixels have each colour. */
export const colours = (page) =>
  page.$eval("#board", (canvas) => {
    const counts = {};
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    for (let i = 0; i < data.length; i += 4) {
      const colour = `#${((1 << 24) | (data[i] << 16) | (data[i + 1] << 8) | data[i + 2]).toString(16).slice(1)}`;
      if (data[i + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
  });

/** The texts that drawing the board puts on screen. */
export const texts = (page) =>
  page.evaluate(() => {
    const context = window.gridfall.board.canvas.getContext("2d");
    const written = [];
    context.fillText = (text) => written.push(text);
    window.gridfall.board.draw();
    delete context.fillText;
    return written;
  });
