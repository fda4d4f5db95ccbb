// Makes the pictures in `docs/` afresh, from the built page. Run it after a change of the look.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launch } from "./lib/browser.js";
import { inRoot } from "./lib/run.js";

const browser = await launch();

/** @param {string} hash */
async function open(hash, width = 1024) {
  const page = await browser.newPage({ viewport: { width, height: 768 }, reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL(inRoot("dist/tromino.html"))}#${hash}`);
  await page.evaluate(() => document.querySelector("tromino-board")?.ready);
  return page;
}

for (const [lang, ending] of [
  ["en", "png"],
  ["zh", "zh-CN.png"],
]) {
  const slide = await open(`k=2&row=3&col=2&mode=learn&walk=code&step=40&layout=slide&lang=${lang}`);
  await slide.screenshot({ path: inRoot(`docs/slide.${ending}`) });
  const check = await open(`mode=check&lang=${lang}`, 1366);
  await check.getByRole("button", { name: /example|例子/ }).click();
  await check.locator(".listing").first().scrollIntoViewIfNeeded();
  await check.screenshot({ path: inRoot(`docs/check.${ending}`) });
}

const lesson = await open("k=3&row=1&col=2&mode=learn&walk=levels");
const bytes = await lesson.evaluate(async () => {
  const gif = await document.getElementsByTagName("tromino-board")[0].export("gif");
  return [...new Uint8Array(await gif.arrayBuffer())];
});
writeFileSync(inRoot("docs/lesson.gif"), Buffer.from(bytes));
await browser.close();
