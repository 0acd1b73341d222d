// The user's output on the board.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import {
  camera,
  colourAt,
  colours,
  folder,
  frame,
  isInSight,
  open,
  pixels,
  pointOf,
  texts,
} from "./browser.js";

const [EXTRA, MISSING] = ["#f0483e", "#0a5cf5"];

test("one board opens on the first wrong cell, and steps to the others", async (t) => {
  const row = (/** @type {number} */ col) => `${".".repeat(col)}#`.padEnd(300, ".");
  const empty = `${".".repeat(300)}\n`.repeat(299);
  const page = await open(t, "gravity", `300 300\n${row(250)}\n${empty}`, {
    actual: `${row(250)}\n${empty}`,
  });
  const [extra, missing] = [250, 299 * 300 + 250];
  assert.equal(await page.locator("canvas:visible:not(#overview-picture)").count(), 1);
  const play = await page.locator("#play").boundingBox();
  assert.ok(play.y + play.height < page.viewportSize().height);
  assert.ok((await camera(page)).scale >= 12);
  assert.equal(await colourAt(page, extra, 0.36), EXTRA);
  assert.equal(await colourAt(page, extra, -0.84), "#1d2127", "it has a ring");

  await page.keyboard.press("n");
  assert.equal(await colourAt(page, missing, 0.38), MISSING);
  assert.match(await page.textContent("#story"), /Yours lacks the cell at row 300, column 251/);
  await page.click("#yours");
  assert.equal(await colourAt(page, missing, 0.38), "#e69f00");
  await page.click("#reasons a:text('row 1, column 251')");
  assert.equal(await frame(page), 0);
  assert.match(await page.textContent("#story"), /Piece 1 falls 299 rows/);
  await page.click("#first-wrong");
  assert.ok((await isInSight(page, extra)) && (await frame(page)) === 299);
});

test("every wrong cell is marked, no larger than its cell", async (t) => {
  const grid = (/** @type {string} */ cells) => `${cells.repeat(150)}\n`.repeat(300);
  const page = await open(t, "gravity", `300 300\n${grid("..")}`, { actual: grid("#.") });
  assert.equal(await page.textContent("#wrong-position"), "1 / 45000");
  await page.click("#fit");
  const [share, { scale }] = [(await colours(page))[EXTRA], await camera(page)];
  assert.ok(Math.abs(share / (300 * scale) ** 2 - 0.5) < 0.05);
});

test("a malformed output shows its faulty line, wherever that lies", async (t) => {
  const lines = Array.from(
    { length: 900 },
    (_, row) => ".".repeat(700) + (row === 799 ? "?" : "."),
  );
  const actual = `${lines.join("\n")}\n`;
  const page = await open(t, "gravity", `900 701\n${actual.replace("?", ".")}`, { actual });
  assert.equal(await page.textContent("#faulty .at-fault span"), "800");
  assert.equal(await page.textContent("#faulty mark:visible"), "?");
});

test("a user's output stays text", async (t) => {
  const actual = "</script><img src=x><!--";
  const page = await open(t, "gravity", "1 1\n#\n", { actual });
  assert.equal(await page.textContent("#faulty .at-fault"), `1${actual}`);
  assert.equal(await page.locator("img").count(), 0);
});

test("sgu125 lays your values over the counts, and expects no one grid", async (t) => {
  const page = await open(t, "sgu125", "2\n2 2\n0 0\n", { actual: "6 7\n8 9\n" });
  assert.ok((await texts(page)).join(" ").includes("6 7 8 9 (2) (2) (0) (0)"));
  assert.match(
    await page.textContent("#story"),
    /count is 2. In yours it is 7, and has 1 greater neighbour:The 9 at row 2, column 2$/,
  );
  await page.keyboard.press("y");
  assert.match(await page.textContent("#caption"), /NO SOLUTION/);
  const before = await pixels(page);
  await page.click("#caption a:text('step 2')");
  assert.match(await page.textContent("#caption"), /^Step 2: .*Too few are left/);
  assert.notEqual(await pixels(page), before);

  const words = await open(t, "sgu125", "2\n2 1\n1 0\n", { actual: " NO SOLUTION\n" });
  assert.match(await words.textContent("#verdict"), /but there is one/);
  assert.doesNotMatch(
    `${await texts(words)} ${await words.innerText("body")}`,
    /undefined|Expected/,
  );
});

test("a page from stress has the whole report, and stderr as text", async (t) => {
  const input = "1 3\nxxx\n2\n1 1\n";
  const page = await open(t, "mineral", input, { actual: "..x\n" });
  assert.match(
    await page.textContent("#reasons"),
    /cannot show which.*\n.*stress mineral .*--tests/,
  );
  assert.equal(await page.locator("#reasons a").count(), 0);

  // This program plays only the first throw.
  const script = `echo "<b>noise" >&2; awk 'NR == 1 { rows = $1 } NR == rows + 2 { $0 = 1 } NR == rows + 3 { $0 = $1 } 1' | "$0" mineral`;
  spawnSync(
    process.env.GRIDFALL,
    [
      "stress",
      "2933",
      "--seed",
      "1",
      "--save",
      "found",
      "--",
      "sh",
      "-c",
      script,
      process.env.GRIDFALL,
    ],
    { cwd: folder },
  );
  const saved = await open(t, "mineral", null, { file: "found/explain.html" });
  assert.match(await saved.innerText("#reasons"), /What goes wrong: .*\nLook at: .*Found by case/s);
  assert.equal(await saved.innerText("#stderr"), "<b>noise\n");
});

test("the ring, the counter and the story follow one focus", async (t) => {
  const page = await open(t, "gravity", "3 5\n#.#.#\n.....\n....#\n", {
    actual: "#.#..\n....#\n....#\n",
  });
  const position = () => page.textContent("#wrong-position");
  await page.hover("#board", { position: await pointOf(page, 9) });
  assert.match(await page.innerText("#story-card"), /^Piece 3 /);
  assert.doesNotMatch(await page.innerText("#story-card"), /Yours/);
  const swatch = await page.$eval("#story .swatch", (it) => it.style.background);
  const colour = (await colourAt(page, 9, 0.3, -0.3))
    .match(/\w\w/g)
    .map((it) => Number.parseInt(it, 16));
  assert.equal(swatch, `rgb(${colour.join(", ")})`);

  await page.click("#board", { position: await pointOf(page, 10) });
  assert.equal(await position(), "3 / 4");
  await page.click("#board", { position: await pointOf(page, 6) });
  assert.equal(await position(), "– / 4");
  await page.keyboard.press("Shift+N");
  assert.equal(await position(), "3 / 4");
  await page.click("#verdict a");
  assert.equal(await position(), "1 / 4");
});
