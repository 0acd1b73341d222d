// Each problem's page, from a `file:` address in Firefox. FIREFOX names the browser if it is not
// `firefox-esr` on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

test("each problem's page plays to its answer in Firefox", async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "gridfall-firefox-"));
  const executablePath =
    process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim();
  await using browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  for (const [problem, shape] of [
    ["gravity", "noise-40"],
    ["mineral", "tree"],
    ["sgu125", "needs-7"],
  ]) {
    const file = join(folder.path, `${problem}.html`);
    const input = execFileSync(process.env.GRIDFALL, [
      "gen",
      problem,
      "--shape",
      shape,
      "--seed",
      "3",
    ]);
    execFileSync(process.env.GRIDFALL, ["explain", problem, "--html", file], {
      input,
      stdio: "pipe",
    });
    await page.goto(pathToFileURL(file).href);
    await page.waitForFunction(() => window.gridfall);
    const pixels = () => page.$eval("#board", (canvas) => canvas.toDataURL());
    const start = await pixels();
    await page.keyboard.press("End");
    assert.match(await page.$eval("#caption", (it) => it.textContent), /answer\.$/);
    assert.notEqual(await pixels(), start);
  }
  assert.deepEqual(trouble, []);
});
