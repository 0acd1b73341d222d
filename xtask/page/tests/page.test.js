// The replay: its controls, its stories and its sizes.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  camera,
  colourAt,
  colours,
  folder,
  frame,
  gridfall,
  isInSight,
  open,
  pixels,
  pointOf,
  shown,
  texts,
} from "./browser.js";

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
        document.getElementById("caption").textContent.includes("answer.") &&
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

test("a chosen piece stays chosen while it falls, and its supports lead to the floor", async (t) => {
  const page = await open(t, "gravity", `26 1\n${"#\n.\n".repeat(13)}`);
  await page.click("#board", { position: await pointOf(page, 0) });
  await page.keyboard.press("End");
  assert.equal(await page.textContent("#story li"), "Piece 1 falls 13 rows and stops on piece 2.");
  assert.equal(await colourAt(page, 13, 0.3, -0.3), "#e69f00");
  await page.click("#story a:text('piece 11')");
  assert.equal(
    await page.textContent("#story li:last-child"),
    "Piece 13 falls 1 row and stops on the floor.",
  );
});

test("a chosen mineral is followed through its throws, which are links", async (t) => {
  const page = await open(t, "mineral", "3 2\nxx\nx.\nx.\n2\n3 1\n");
  await page.click("#board", { position: await pointOf(page, 1) });
  assert.match(
    await page.textContent("#story"),
    /After throw 1 it falls 2 rows.*Throw 2 breaks it/,
  );
  await page.click("#story a:text('Throw 2')");
  assert.match(await page.textContent("#caption"), /^Throw 2, from the right/);
});

test("a cave that floats is flagged, and its miss loosens nothing", async (t) => {
  const page = await open(t, "mineral", "2 1\nx\n.\n1\n1\n");
  await page.click("#next");
  await page.hover("#board", { position: await pointOf(page, 0) });
  assert.ok(await page.isVisible("#caution:has-text('floats at the start')"));
  assert.match(await page.textContent("#caption"), /misses.*floated at the start/);
  assert.doesNotMatch(await page.innerText("body"), /loose/);
});

test("mineral's falls are marked, stepped through and brought into view", async (t) => {
  const cave = `xx\n${"x.\n".repeat(199)}`.replaceAll("\n", `${".".repeat(98)}\n`);
  const page = await open(t, "mineral", `200 100\n${cave}3\n200 200 1\n`);
  assert.deepEqual(await page.locator("#chapters .key-step").allTextContents(), [
    "1. Left, height 200: hit, fall of 199",
    "3. Left, height 1: hit, fall of 1",
  ]);
  assert.equal(await page.locator("#ticks i:visible").count(), 2);
  for (const key of "+++f") await page.keyboard.press(key);
  assert.ok((await isInSight(page, 0)) && !(await isInSight(page, 19900)));
  await page.click("#next-key");
  assert.ok(await isInSight(page, 19900));
  assert.ok((await texts(page)).includes("height") && (await texts(page)).includes("200"));
  assert.ok(await page.isDisabled("#next-key"));
  assert.match(await page.innerText("#legend"), /cluster that falls.*The stick/s);
  await page.keyboard.press("End");
  assert.equal(await page.innerText("#legend"), "Minerals that stand");
  for (const key of "bB") await page.keyboard.press(key);
  assert.equal(await frame(page), 1);
});

for (const [rows, cols] of [
  [100000, 3],
  [3, 100000],
]) {
  test(`${rows}×${cols} opens readable, with numbers, an overview and a way to jump`, async (t) => {
    const page = await open(
      t,
      "gravity",
      gridfall(`gen gravity --shape noise-40 --size ${rows}x${cols} --seed 1`),
    );
    assert.ok((await camera(page)).scale >= 12 && (await isInSight(page, 0)));
    await page.click("#overview");
    const { row, col } = await camera(page);
    assert.ok(Math.abs(Math.max(row, col) - 50000) < 1000);
    await page.keyboard.press("g");
    await page.keyboard.type(`${rows}, ${cols}\n`);
    assert.ok((await isInSight(page, 299999)) && (await texts(page)).includes("100000"));
  });
}

test("zoomed out, a thin bar shows in every frame", async (t) => {
  const [bar, empty] = ["#".repeat(1500).padEnd(1750, "."), ".".repeat(1750)];
  const page = await open(t, "gravity", `1750 1750\n${bar}\n${`${empty}\n`.repeat(1749)}`);
  for (let step = 0; step < 8; step++) {
    assert.ok((await colours(page))["#e69f00"] > 300, `frame ${step}`);
    await page.keyboard.press("ArrowRight");
  }
});

test("a large board is shaded, and a conflict opens close enough to read", async (t) => {
  const solved = await open(
    t,
    "sgu125",
    gridfall("gen sgu125 --shape hills-8 --size 120 --seed 1"),
  );
  await solved.keyboard.press("End");
  assert.ok(Object.values(await colours(solved)).filter((count) => count > 200).length >= 4);
  const counts = Array.from({ length: 65536 }, (_, cell) => (cell === 200 * 256 + 30 ? 12 : 0));
  const page = await open(t, "sgu125", `256\n${counts.join(" ")}\n`);
  assert.ok((await isInSight(page, 200 * 256 + 30)) && (await texts(page)).includes("(12)"));
});

test("the keyboard chooses a cell and pans", async (t) => {
  const page = await open(
    t,
    "gravity",
    gridfall("gen gravity --shape checkerboard --size 41x41 --seed 1"),
  );
  await page.keyboard.press("Shift+ArrowRight");
  assert.match(await page.textContent("#story-title"), /starts at row 21, column 21$/);
  while (!(await page.$("#board:focus"))) await page.keyboard.press("Tab");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowUp"]) await page.keyboard.press(key);
  assert.match(await page.textContent("#story-title"), /starts at row 20, column 22$/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await frame(page), 1, "the arrows still step");
  for (const key of "++") await page.keyboard.press(key);
  const before = await pointOf(page, 0);
  for (const key of "ds") await page.keyboard.press(key);
  const after = await pointOf(page, 0);
  assert.ok(after.x < before.x && after.y < before.y);
});

test("on a phone the story stays in sight, and scrolling never zooms", async (t) => {
  const input = gridfall("gen gravity --shape full --size 200x200 --seed 1");
  const page = await open(t, "gravity", input, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  await page.tap("#board");
  const { y, height } = await page.locator("#story li").first().boundingBox();
  assert.ok(y > 0 && y + height <= 640);
  const before = await camera(page);
  await page.hover("#board");
  await page.mouse.wheel(0, -300);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await camera(page), before);
});

test("the largest noise grid zooms, pans and ends on the answer", async (t) => {
  const input = gridfall("gen gravity --shape noise-40 --size 1750x1750 --seed 1");
  const page = await open(t, "gravity", input);
  assert.ok(statSync(join(folder, "page.html")).size < 8e6);
  const whole = await camera(page);
  await page.hover("#board");
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -900);
  await page.keyboard.up("Control");
  await page.waitForSelector("#overview");
  const before = await camera(page);
  await page.mouse.down();
  await page.mouse.move(100, 200);
  await page.mouse.up();
  assert.ok((await camera(page)).col > before.col);
  await page.click("#fit");
  assert.deepEqual(await camera(page), whole);
  await page.keyboard.press("End");
  assert.ok((await shown(page, "#")) === gridfall("gravity", input));
});

test("the jump box reads thousands, refuses what is no place, and is left by Esc", async (t) => {
  const page = await open(t, "gravity", gridfall("gen gravity --shape empty --size 6x60000"));
  const jump = async (text) => {
    await page.fill("#place", text);
    await page.keyboard.press("Enter");
    return page.evaluate(() => window.gridfall.board.focus);
  };
  assert.equal(await jump("1, 50,000"), 49999);
  assert.equal(await jump("2,300"), 60299);
  assert.equal(await jump("row 1, column 7"), 6);
  for (const text of ["-5", "1.5", "2, 3, 4", "7"]) assert.equal(await jump(text), 6, text);
  await page.keyboard.press("Escape");
  assert.ok(await page.$("#board:focus"));
});

test("a very tall grid plays at a few rows a second, and leads to a piece's landing", async (t) => {
  const page = await open(t, "gravity", `100000 3\n#..\n${"...\n".repeat(99999)}`);
  assert.equal(await page.inputValue("#speed"), "3/s");
  await page.click("#board", { position: await pointOf(page, 0) });
  await page.click("#landing");
  assert.ok((await frame(page)) === 99999 && (await isInSight(page, 299997)));
});
