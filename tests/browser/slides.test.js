// In reveal.js decks: scaled slides, a clicker, and who has the keys after a slide turns.

import assert from "node:assert/strict";
import { deck, iframe } from "./deck.js";
import { app, assertWorks, boardIn, host, it, ONE } from "./harness.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const LESSON = '<tromino-board k="1" mode="learn"></tromino-board>';

const slideOf = (scope) => scope.evaluate(() => Reveal.getIndices().h);
const reaches = (scope, slide) => scope.waitForFunction((slide) => Reveal.getIndices().h === slide, slide);

async function openSecondSlide(page, content) {
  await page.goto(deck(content));
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  assert.ok((await page.evaluate(() => Reveal.getScale())) > 1.3);
}

async function framedBoard(page) {
  const board = await boardIn(page.frameLocator("iframe"));
  // For its first second on screen, reveal.js takes the focus back from a frame.
  await page.waitForTimeout(1500);
  return board;
}

it(
  "in a scaled deck, clicks land, the canvas is sharp, and the board's keys turn no slide",
  async (page) => {
    await openSecondSlide(page, ONE);
    const board = await boardIn(page);
    await assertWorks(board);
    assert.ok(
      await board.canvas.evaluate((canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width) < 1),
    );
    await board.keys("ArrowRight");
    await page.getByRole("slider").focus();
    await board.keys("ArrowRight");
    assert.deepEqual([await board.get("k", "col"), await slideOf(page)], [[4, 7], 1]);
    await board.keys("PageDown");
    assert.deepEqual([await board.get("k"), await slideOf(page)], [[4], 2]);
  },
  PROJECTOR,
);

for (const [name, content] of [
  ["the element", () => LESSON],
  ["an iframe", () => iframe(app("k=1&mode=learn"))],
  ["a sandboxed iframe", () => iframe(app("k=1&mode=learn"), 'sandbox="allow-scripts" src')],
  ["an iframe that the deck unloads", () => iframe(app("k=1&mode=learn"), "data-src")],
  ["the element in a framed page", () => iframe(host(LESSON))],
]) {
  it(
    `after a click on ${name}, the clicker steps the lesson, turns the slide and leaves the keys to the deck`,
    async (page) => {
      await openSecondSlide(page, content());
      const board = name === "the element" ? await boardIn(page) : await framedBoard(page);
      await board.click(0, 1);
      await board.keys("Home", "PageDown");
      assert.deepEqual([await board.get("step"), await slideOf(page)], [[1], 1]);
      await page.keyboard.press("PageDown");
      await reaches(page, 2);
      await page.waitForTimeout(500);
      await page.keyboard.press("ArrowRight");
      await reaches(page, 3);
    },
    PROJECTOR,
  );
}

it(
  "until the board is clicked, the clicker belongs to the deck",
  async (page) => {
    await openSecondSlide(page, iframe(app("k=1&mode=learn")));
    const board = await framedBoard(page);
    await page.keyboard.press("PageDown");
    assert.deepEqual([await board.get("step"), await slideOf(page)], [[0], 2]);
  },
  PROJECTOR,
);

it(
  "in a deck inside a deck, one press turns the inner deck alone",
  async (page) => {
    await openSecondSlide(page, iframe(`${deck(ONE)}#/1`));
    const board = await framedBoard(page);
    const inner = page.frames()[1];
    await board.click(5, 2);
    await page.keyboard.press("PageDown");
    await reaches(inner, 2);
    await page.waitForTimeout(500);
    assert.deepEqual([await slideOf(page), await slideOf(inner)], [1, 2]);
  },
  PROJECTOR,
);
