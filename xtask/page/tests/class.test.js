// The page that `grade --save` writes for a class.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open } from "./browser.js";

test("the index fits a phone, keeps names as text, and leads to each student's page", async (t) => {
  const right = readFileSync(
    new URL("../../../crates/cli/tests/solutions/mineral.c", import.meta.url),
    "utf8",
  );
  const odd = "김 <img src=x> #1%.c";
  mkdirSync(join(folder, "class"));
  writeFileSync(join(folder, "class", "right.c"), right);
  writeFileSync(join(folder, "class", "broken.c"), "<script>");
  writeFileSync(join(folder, "class", odd), right.replace("throw % 2", "0"));
  spawnSync(process.env.GRIDFALL, ["grade", "2933", "--save", "out", "class"], { cwd: folder });

  const viewport = { width: 360, height: 700 };
  const page = await open(t, "mineral", null, { file: "out/index.html", viewport });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await page.locator("td:nth-child(3)").allTextContents(), ["CE", "AC", "WA"]);
  assert.equal(await page.locator("img, script").count(), 0);
  await page.click("td a:text('broken.c')");
  assert.match(await page.innerText("pre"), /does not compile.*<script>/s);
  await page.goBack();
  await page.locator(".group a", { hasText: odd }).click();
  await page.waitForFunction(() => window.gridfall);
  assert.match(
    await page.innerText("#reasons"),
    /What goes wrong: the stick comes from the wrong side/,
  );
});
