import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../tools/lib/outside.js";
import { inRoot } from "../../tools/lib/run.js";
import { deck, iframe } from "../browser/deck.js";
import { textbook } from "../browser/textbook.js";

const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath: findFirefox(),
  extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, "privacy.resistFingerprinting": true },
  timeout: 120_000,
});
after(() => firefox.close());

test("in Firefox, from disk and with fingerprint protection, the board draws, takes a click and exports", async () => {
  const [page, errors] = [await firefox.newPage(), []];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(pathToFileURL(inRoot("dist/tromino.html")).href);
  const { x, y } = await page.$eval("tromino-board", (board) => board.ready.then(() => board.cellRect(5, 2).toJSON()));
  const look = () => page.screenshot({ clip: { x: x + 8, y: y + 8, width: 2, height: 2 }, encoding: "base64" });
  const before = await look();
  await page.mouse.click(x + 10, y + 10);
  const text = await page.$eval("tromino-board", async (board) => (await board.export("json")).text());
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual([JSON.parse(text).matrix, errors], [textbook(3, 5, 2).matrix, []]);
  assert.notEqual(await look(), before);
});

test("in Firefox, a deck gets the keys back from a frame when the slide turns", async () => {
  const page = await firefox.newPage();
  await page.goto(`${deck(iframe("tromino.html#controls=none"))}#/1`);
  await page.waitForFunction(() => frames[0].document.querySelector("tromino-board")?.stepCount);
  // For its first second on screen, reveal.js takes the focus back from a frame.
  await sleep(1500);
  await page.click("iframe");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "IFRAME");
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => Reveal.getIndices().h === 2 && !frames[0].document.hasFocus());
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => Reveal.getIndices().h === 3);
});
