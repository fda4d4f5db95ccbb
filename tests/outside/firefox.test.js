import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../tools/lib/outside.js";
import { inRoot } from "../../tools/lib/run.js";
import { textbook } from "../browser/textbook.js";

test("in Firefox, from disk and with fingerprint protection, the board draws, takes a click and exports", async () => {
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true, "privacy.resistFingerprinting": true };
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox,
    timeout: 120_000,
  });
  try {
    const [page, errors] = [await firefox.newPage(), []];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(pathToFileURL(inRoot("dist/tromino.html")).href);
    const { x, y } = await page.$eval("tromino-board", (board) =>
      board.ready.then(() => board.cellRect(5, 2).toJSON()),
    );
    const look = () => page.screenshot({ clip: { x: x + 8, y: y + 8, width: 2, height: 2 }, encoding: "base64" });
    const before = await look();
    await page.mouse.click(x + 10, y + 10);
    const text = await page.$eval("tromino-board", async (board) => (await board.export("json")).text());
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual([JSON.parse(text).matrix, errors], [textbook(3, 5, 2).matrix, []]);
    assert.notEqual(await look(), before);
  } finally {
    await firefox.close();
  }
});
