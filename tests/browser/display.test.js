// The canvas on real screens and on paper: pixel ratios, printing, a lost context.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "../../tools/lib/browser.js";
import { app, host, it, open } from "./harness.js";

const fractional = await launch(["--force-device-scale-factor=1.25", "--window-size=1100,700"]);
after(() => fractional.close());

it(
  "at a real pixel ratio of 1.25, the canvas has one pixel for each of the screen's",
  async (page) => {
    const board = await open(
      page,
      host('<tromino-board style="margin:3.3px;width:801px;height:533px"></tromino-board>'),
    );
    const sizes = await board.canvas.evaluate(
      (canvas) =>
        new Promise((resolve) => {
          new ResizeObserver(
            ([
              {
                devicePixelContentBoxSize: [box],
              },
            ]) => resolve([devicePixelRatio, box.inlineSize - canvas.width, box.blockSize - canvas.height]),
          ).observe(canvas);
        }),
    );
    assert.deepEqual(sizes, [1.25, 0, 0]);
  },
  { using: fractional, viewport: null },
);

it("the canvas follows a change of pixel ratio, and stays under iOS's limit", async (page) => {
  const board = await open(page, app());
  const session = await page.context().newCDPSession(page);
  const canvas = await board.canvas.elementHandle();
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1281,
    height: 720,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.waitForFunction((canvas) => canvas.width === 2 * canvas.clientWidth, canvas);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 2400,
    height: 1600,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await page.waitForFunction((canvas) => canvas.clientWidth > 1400, canvas);
  assert.ok(await canvas.evaluate(({ width, height }) => width * height < 16_700_000));
});

it("printing redraws the board for paper, without its controls", async (page) => {
  const board = await open(page, app("theme=dark"));
  await page.evaluate(() => {
    const canvas = document.querySelector("tromino-board").shadowRoot.querySelector("canvas");
    addEventListener("beforeprint", () => {
      window.printed = [canvas.width, canvas.getContext("2d").getImageData(300, 40, 1, 1).data[0] < 40];
    });
  });
  const pdf = (await page.pdf()).toString("latin1");
  assert.deepEqual(
    [await page.evaluate(() => window.printed), pdf.match(/\/Type \/Page\b/g).length],
    [[2048, true], 1],
  );
  assert.equal(await board.canvas.evaluate((canvas) => canvas.width), 640);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
});

it("a wiped canvas is repainted when its context or its tab comes back", async (page) => {
  const board = await open(page, app());
  const colour = await board.colour(7, 7);
  for (const type of ["contextrestored", "visibilitychange"]) {
    await board.canvas.evaluate((canvas) => canvas.getContext("2d").reset());
    assert.notDeepEqual(await board.colour(7, 7), colour);
    await board.canvas.evaluate(
      (canvas, type) => (type === "contextrestored" ? canvas : document).dispatchEvent(new Event(type)),
      type,
    );
    await board.frame();
    assert.deepEqual(await board.colour(7, 7), colour);
  }
});
