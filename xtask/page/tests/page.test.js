// Drives the pages in headless Chromium. GRIDFALL names the binary, and CHROMIUM the browser if it
// is not `chromium` on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "gridfall-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const gridfall = (words, input) =>
  execFileSync(process.env.GRIDFALL, words.split(" "), {
    input,
    cwd: folder,
    maxBuffer: 1 << 26,
    stdio: "pipe",
  }).toString();

/** Opens the page for an input. The test fails on any console error or network request. */
async function open(t, problem, input, { actual, ...options } = {}) {
  if (actual !== undefined) writeFileSync(join(folder, "actual"), actual);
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
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  await page.waitForFunction(() => window.gridfall);
  return page;
}

const frame = async (page) => Number(await page.inputValue("#slider"));
const pixels = (page) => page.$eval("#board", (canvas) => canvas.toDataURL());

/** The picture on the board, in the solver's format. */
const shown = (page, filled) =>
  page.evaluate((filled) => {
    const { rows, cols } = JSON.parse(document.getElementById("data").textContent);
    const { ids, label } = window.gridfall.board.picture;
    const cell = (index) => (label ? label(index) : ids[index] ? filled : ".");
    const line = (row) =>
      Array.from({ length: cols }, (_, col) => cell(row * cols + col)).join(label ? " " : "");
    return Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("");
  }, filled);

const CASES = [
  ["gravity", "#", "--shape noise-40 --size 20x30"],
  ["mineral", "x", "--shape tree --size 14x18 --throws 12"],
  ["sgu125", "", "--shape needs-7"],
];
for (const [problem, filled, options] of CASES) {
  test(`${problem}: the controls lead to the solver's answer`, async (t) => {
    const input = gridfall(`gen ${problem} ${options} --seed 3`);
    const answer = gridfall(problem, input);
    const page = await open(t, problem, input);
    const [start, startPixels] = [await shown(page, filled), await pixels(page)];
    assert.notEqual(start, answer);

    await page.click("#next");
    await page.keyboard.press("ArrowRight");
    assert.equal(await frame(page), 2);
    await page.click("#back");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await frame(page), 0);
    await page.locator("#slider").fill("3");
    assert.match(await page.textContent("#position"), /^3 \//);
    await page.click("#last");
    assert.equal(await shown(page, filled), answer);
    assert.notEqual(await pixels(page), startPixels);
    await page.keyboard.press("Home");
    assert.equal(await shown(page, filled), start);

    await page.keyboard.press(" ");
    await page.waitForFunction(() => window.gridfall.player.frame > 0);
    await page.click("#play");
    const paused = await frame(page);
    await page.waitForTimeout(400);
    assert.equal(await frame(page), paused);
    await page.selectOption("#speed", "4");
    await page.keyboard.press("]");
    assert.equal(await page.inputValue("#speed"), "16");
    await page.click("#play");
    await page.waitForFunction(
      () =>
        document.getElementById("caption").textContent.includes("is the answer") &&
        document.getElementById("play").textContent === "Play",
    );
    assert.equal(await shown(page, filled), answer);
  });

  test(`${problem}: the page fits a phone, and the theme changes`, async (t) => {
    const input = gridfall(`gen ${problem} ${options} --seed 3`);
    const page = await open(t, problem, input, {
      actual: "x".repeat(500),
      viewport: { width: 360, height: 700 },
    });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const light = await pixels(page);
    await page.click("#theme");
    assert.notEqual(await pixels(page), light);
  });
}

test("mineral: playing each throw's frames gives the cave after that throw", async (t) => {
  const lines = gridfall("gen mineral --shape noise-55 --size 12x9 --seed 1").split("\n");
  // A gap makes much of the cave float, so that several clusters fall at once.
  const cave = lines.slice(0, 13).with(6, ".........").join("\n");
  const heights = [3, 1, 2, 2, 1, 4, 1, 1, 3, 2];
  const upTo = (count) => `${cave}\n${count}\n${heights.slice(0, count).join(" ")}\n`;
  const page = await open(t, "mineral", upTo(heights.length));
  for (let count = heights.length - 1; count >= 0; count--) {
    await page.locator("#chapters button").nth(count).click();
    await page.click("#back");
    assert.equal(await shown(page, "x"), gridfall("mineral", upTo(count)));
  }
});

test("pointing at a piece tells its chain of supports", async (t) => {
  const page = await open(t, "gravity", "5 1\n#\n.\n#\n.\n.\n");
  const { width, height } = await page.locator("#board").boundingBox();
  await page.hover("#board", { position: { x: width / 2, y: height * 0.12 } });
  assert.deepEqual(await page.locator("#story li").allTextContents(), [
    "Piece 1 falls 3 rows and stops on piece 2.",
    "Piece 2 falls 2 rows and stops on the floor.",
  ]);
});

test("a board with no solution shows its conflict", async (t) => {
  const page = await open(t, "sgu125", "2\n2 2\n0 0\n", { actual: "1 2\n3 4\n" });
  assert.match(await page.textContent("#caption"), /^NO SOLUTION.* 2 cells/);
});

test("a user's output stays text", async (t) => {
  const actual = '</script><img src=x onerror="document.title=1"><!--';
  const page = await open(t, "gravity", "1 1\n#\n", { actual });
  assert.equal((await page.textContent("#actual-text")).trim(), actual);
  assert.equal(await page.locator("img").count(), 0);
});

test("the largest noise grid zooms, pans and ends on the answer", async (t) => {
  const input = gridfall("gen gravity --shape noise-40 --size 1750x1750 --seed 1");
  const page = await open(t, "gravity", input);
  assert.ok(statSync(join(folder, "page.html")).size < 8e6);
  const camera = () => page.evaluate(() => ({ ...window.gridfall.board.camera }));
  await page.hover("#board");
  await page.mouse.wheel(0, -900);
  await page.waitForFunction(() => window.gridfall.board.camera.zoom > 1);
  const before = await camera();
  await page.mouse.down();
  await page.mouse.move(100, 200);
  await page.mouse.up();
  assert.ok((await camera()).col > before.col);
  await page.click("#fit");
  assert.equal((await camera()).zoom, 1);
  await page.keyboard.press("End");
  assert.ok((await shown(page, "#")) === gridfall("gravity", input));
});
