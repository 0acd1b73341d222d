// Nothing covers a cell, and no text is cut off without a sign.

import assert from "node:assert/strict";
import { test } from "node:test";
import { camera, gridfall, open } from "./browser.js";

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 390, height: 720 },
  { width: 375, height: 553 },
];

/** An input, and its answer with the last cell changed. */
function flawed(problem, options) {
  const input = gridfall(`gen ${problem} ${options} --seed 2`);
  const answer = gridfall(problem, input);
  const last = { ".": problem === "gravity" ? "#" : "x", "#": ".", x: "." }[answer.at(-2)] ?? "10";
  return { input, actual: `${answer.slice(0, -2)}${last}\n` };
}

/** The cell in focus, if all of it is on the screen and has nothing over it. */
const uncoveredFocus = (page) =>
  page.evaluate(() => {
    const { board } = window.gridfall;
    const [box, { x, y }] = [board.canvas.getBoundingClientRect(), board.pointOf(board.focus)];
    const reach = Math.max(0, board.scale / 2 - 1);
    const corners = [-reach, reach].flatMap((right) =>
      [-reach, reach].map((down) => [x + right, y + down]),
    );
    const isBare = ([x, y]) =>
      document.elementFromPoint(box.left + x, box.top + y) === board.canvas &&
      board.canvas.getContext("2d").getImageData(x, y, 1, 1).data[3] === 255;
    return corners.every(isBare) && board.scale >= 9 ? board.focus : "hidden";
  });

/** Each element that holds more than it shows, or that lies on another, unless a sign follows it. */
const cutOff = (page) =>
  page.evaluate(() => {
    const shown = [...document.body.querySelectorAll("*")].filter((it) => it.checkVisibility());
    const clips = (it) =>
      getComputedStyle(it).overflow !== "visible" &&
      (it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1);
    const hasSign = (it) => it.nextElementSibling?.matches(".more:not([hidden])");
    const blocks = shown.filter((it) =>
      it.matches(".banner, aside .card, #replay > *, #caption, #stage"),
    );
    const overlaps = (one) =>
      blocks.some((other) => {
        const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
        const meet =
          a.left < b.right - 1 &&
          b.left < a.right - 1 &&
          a.top < b.bottom - 1 &&
          b.top < a.bottom - 1;
        return meet && !one.contains(other) && !other.contains(one);
      });
    const spills = (it) =>
      it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
    const isTooWide = document.documentElement.scrollWidth > innerWidth;
    return [
      ...shown.filter((it) => clips(it) && !hasSign(it)),
      ...blocks.filter((it) => overlaps(it) || spills(it)),
      ...(isTooWide ? [document.body] : []),
    ].map((it) => it.id || it.outerHTML.slice(0, 60));
  });

for (const [problem, rows, cols] of [
  ["gravity", 1750, 1750],
  ["gravity", 200, 1750],
  ["gravity", 100000, 3],
  ["gravity", 5, 4],
  ["mineral", 100, 100],
  ["sgu125", 100, 100],
  ["sgu125", 3, 3],
]) {
  test(`${problem} ${rows}×${cols}: the focus is in sight at each corner and edge`, async (t) => {
    const shape = { gravity: "bars", mineral: "tree", sgu125: "values-4" }[problem];
    const { input, actual } = flawed(problem, `--shape ${shape} --size ${rows}x${cols}`);
    for (const viewport of SCREENS) {
      const page = await open(t, problem, input, { actual, viewport });
      assert.equal(await uncoveredFocus(page), rows * cols - 1, "it opens on the wrong cell");
      for (const row of [1, (rows + 1) >> 1, rows]) {
        for (const col of [1, (cols + 1) >> 1, cols]) {
          await page.fill("#place", `${row}, ${col}`);
          await page.keyboard.press("Enter");
          const cell = (row - 1) * cols + col - 1;
          assert.equal(await uncoveredFocus(page), cell, JSON.stringify({ row, col, viewport }));
          for (const key of ["+", "ArrowLeft", "End", "-"]) await page.keyboard.press(key);
          assert.equal(await uncoveredFocus(page), cell, "after a zoom, and a step back and forth");
        }
      }
    }
  });
}

test("no text is cut off without a sign", async (t) => {
  const twoClusters = `40 3\nxxx\n${".x.\n".repeat(39)}60\n40 ${"40 1 ".repeat(29)}1\n`.replace(
    "xxx\n.x.",
    "x.x\nxxx",
  );
  for (const [problem, input, actual] of [
    ["gravity", `26 1\n${"#\n.\n".repeat(13)}`, "#\n.\n".repeat(13)],
    ["gravity", "1 1\n#\n", "x".repeat(500)],
    ["mineral", twoClusters, "...\n".repeat(40)],
    ["sgu125", "3\n0 0 1\n1 3 0\n0 1 0\n", "1 2 3\n4 5 6\n7 8 9\n"],
  ]) {
    for (const viewport of SCREENS) {
      const page = await open(t, problem, input, { actual, viewport });
      for (const key of ["Shift+ArrowUp", "Home", ...Array(6).fill("ArrowRight"), "y"]) {
        assert.deepEqual(await cutOff(page), [], `${problem}, ${viewport.width}, before ${key}`);
        await page.keyboard.press(key);
      }
    }
  }
});

test("on a phone the reason is on the first screen, and a tapped throw is shown close up", async (t) => {
  const viewport = SCREENS[1];
  const wrong = await open(t, "gravity", "2 1\n#\n.\n", { actual: "#\n.\n", viewport });
  const why = await wrong.locator("#why:has-text('should fall 1 row')").boundingBox();
  const play = await wrong.locator("#play").boundingBox();
  assert.ok(Math.max(why.y + why.height, play.y + play.height) < viewport.height);

  const cave = gridfall("gen mineral --shape tree --size 100x100 --seed 1");
  const page = await open(t, "mineral", cave, { viewport });
  await page.locator("#chapters .key-step").last().click();
  const { y, height } = await page.locator("#board").boundingBox();
  assert.ok(y > -1 && y + height < viewport.height && (await camera(page)).scale >= 12);
});
