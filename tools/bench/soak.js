// Long use: random actions, and elements made and dropped. Memory after the second half is compared with the first.

/** @import { Browser, Page } from "playwright-core" */
import { fail } from "../lib/run.js";
import { APP } from "./frames.js";
import { printRow } from "./table.js";

/** Runs in the page from its start, to get hold of the wasm's memory. */
function watchWasm() {
  const { instantiate } = WebAssembly;
  /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
  async function watched(bytes, imports) {
    const result = await instantiate(bytes, imports);
    Reflect.set(window, "wasmMemory", result.instance.exports.memory);
    return result;
  }
  Reflect.set(WebAssembly, "instantiate", watched);
}

/** Runs in the page: seeded clicks, keys, wheel turns and edits, on whatever controls show. @param {{seed: number, count: number}} task */
async function actAtRandom({ seed, count }) {
  const root = /** @type {ShadowRoot} */ (document.querySelector("tromino-board")?.shadowRoot);
  const canvas = /** @type {HTMLCanvasElement} */ (root.querySelector("canvas"));
  function random() {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  }
  /** @template T @param {ArrayLike<T>} items */
  const pick = (items) => items[Math.floor(random() * items.length)];
  const keys = [
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Enter",
    " ",
    "r",
    "+",
    "-",
    "0",
    "g",
    "w",
    "End",
    "Delete",
    "PageDown",
    "Escape",
  ];
  const texts = ["", "1", "3", "999", "-1", "２", "x", "2 0 1", "0 1\n1 1", "1 1 1\n2 2", "0"];
  for (let action = 0; action < count; action++) {
    const box = canvas.getBoundingClientRect();
    const at = {
      clientX: box.x + random() * box.width,
      clientY: box.y + random() * box.height,
      pointerId: 1,
      isPrimary: true,
      bubbles: true,
    };
    const control = /** @type {HTMLElement} */ (
      pick(root.querySelectorAll("button, summary, select, textarea:not([readonly]), input:not([type=file])"))
    );
    const choice = random();
    if (choice < 0.25)
      for (const type of ["pointermove", "pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, at));
    else if (choice < 0.45)
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), shiftKey: random() < 0.2, bubbles: true }));
    else if (choice < 0.5) canvas.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: 600 * random() - 400 }));
    else if (control.matches("select, textarea, [type=text], [type=range]")) {
      const field = /** @type {HTMLInputElement} */ (control);
      field.value =
        control instanceof HTMLSelectElement
          ? pick(control.options).value
          : field.type === "range"
            ? String(random() * Number(field.max))
            : pick(texts);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
    } else if (!/Download|Save|Print|file|Full|下载|保存|打印|文件|全屏/.test(control.title + control.textContent))
      control.click();
    // Several actions a frame, so that some land on controls that are about to go.
    if (action % 4 === 3) await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page. Wasm memory never shrinks, so a first large export that came late would look like a leak. */
async function exportLargest() {
  const board = Object.assign(document.getElementsByTagName("tromino-board")[0], { k: 10 });
  for (const format of /** @type {const} */ (["png", "json"])) await board.export(format);
}

/** Runs in the page. @param {number} count */
async function makeAndDrop(count) {
  for (let made = 0; made < count; made++) {
    const board = Object.assign(document.createElement("tromino-board"), {
      k: 1 + (made % 10),
      mode: ["explore", "learn", "practice", "check"][made % 4],
    });
    document.body.append(board);
    await board.ready;
    /** @type {HTMLElement | null | undefined} */ (
      board.shadowRoot?.querySelector(".check .fill button:last-child")
    )?.click();
    if (made % 5 === 0) await new Promise(requestAnimationFrame);
    board.remove();
  }
}

/** The JavaScript heap, the DOM's heap and the wasm's memory, after a collection. @param {Page} page */
async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
  return (
    (usedSize +
      embedderHeapUsedSize +
      (await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength))) /
    1e6
  );
}

/** @param {Browser} browser @param {string} work @param {(page: Page, half: number) => Promise<void>} doHalf */
async function soak(browser, work, doHalf) {
  const page = await browser.newPage();
  page.on("pageerror", (error) => fail(`${work}: ${error.stack ?? error}`));
  await page.addInitScript(watchWasm);
  await page.goto(APP);
  await page.evaluate(() => document.querySelector("tromino-board")?.ready);
  await doHalf(page, 1);
  const halfway = await megabytes(page);
  await doHalf(page, 2);
  printRow(`Memory after ${work}, with no error`, await megabytes(page), "after half of them", halfway, {
    within: 1.2,
    unit: "MB",
  });
  await page.close();
}

/** @param {Browser} browser */
export async function benchSoak(browser) {
  await soak(browser, "10,000 random actions", async (page, seed) => {
    if (seed === 1) await page.evaluate(exportLargest);
    await page.evaluate(actAtRandom, { seed, count: 5000 });
  });
  await soak(browser, "1,000 elements made and dropped", (page) => page.evaluate(makeAndDrop, 500));
}
