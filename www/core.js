// The only importer of the wasm glue. It gives types to what `src/wasm/` returns as plain objects.
// A function that refuses its input throws a `Message`.

import core from "../build/core.wasm";
import init, * as wasm from "../build/tromino.js";

export {
  coordinates,
  exampleOutput,
  inputLine,
  judgeAnswer,
  labels,
  paint,
  placeTile,
  readChoice,
  readCoordinate,
  readInputLine,
  readNumber,
  readOrder,
  readTiles,
  readWords,
  releaseReport,
  removeTile,
  stepCovering,
  tilesLeft,
} from "../build/tromino.js";

/**
 * @typedef {import("../build/tromino.js").Scene} Scene
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{code: string, args: Record<string, string | number>, then?: Message | null}} Message
 * @typedef {{name: string, axes: string[], fields: string[], base: number, first: number, special: string}} Preset
 * @typedef {{presets: Preset[], orders: string[], colors: string[], walks: string[], labels: string[],
 *   shapes: {name: string, cells: Cell[]}[], colourNames: string[], notationOptions: string[],
 *   magnifiedCell: number, maxK: number, maxPuzzleK: number, maxOutputMib: number}} Vocabulary
 * @typedef {{colors: string, fills: string[], ink: string, special: string, specialInk: string, bare: string,
 *   accent: string, alarm: string}} Palette
 * @typedef {{cover: "bare" | "special" | "tile" | "stray", label: string | null, number: number, depth: number,
 *   shape: number, cells: Cell[]}} CellFacts
 * @typedef {{origin: Cell, special: Cell, size: number, depth: number, number: number, cells: Cell[], shape: number,
 *   specialQuadrant: Cell}} Call
 * @typedef {{phase: "enter" | "split" | "find" | "lay" | "mark" | "return", stack: Call[],
 *   quadrant: string | null, laid: number, laidInCall: number, lastStep: number, finishStep: number,
 *   outStep: number}} Step
 * @typedef {{finished: string | null, hint: {place: string, elbow: Cell, shape: number} | null}} Outlook
 * @typedef {{verdict: "valid" | "invalid", number: number, line: number, side: number, rows: number, cols: number, special: Cell | null,
 *   pieces: "divide-and-conquer" | "other" | null, numbering: string | null, likelyCause: string | null,
 *   summary: string, advice: string | null, findings: {code: string, cells: [number, number][], message: string}[],
 *   moreFindings: number, lesson: {k: number, row: number, col: number, order: string, step: number} | null}} Checked
 * @typedef {{id: number, verdict: "valid" | "invalid" | "unreadable", error: {code: string, message: string} | null, notes: string[],
 *   boards: Checked[], moreBoards: number, wrongBoards: number}} Report `id` names its boards in wasm memory, until `releaseReport`
 */

/** @type {Promise<void> | undefined} */
let loading;
/** Filled once the core has loaded. */
export const vocabulary = /** @type {Vocabulary} */ ({});

/** Starts the one wasm instance that every board on the page shares. */
export function load() {
  loading ??= (async () => {
    await init({ module_or_path: core });
    Object.assign(vocabulary, wasm.vocabulary());
  })();
  return loading;
}

/** @param {string} code @param {Record<string, string | number>} [args] @returns {Message} */
export const message = (code, args = {}) => ({ code, args });

/** Gives back a caught refusal, and throws anything else on. @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof Error) throw thrown;
  return /** @type {Message} */ (thrown);
}

/** The name of the preset that a text spells. @param {string} text */
export const readPreset = (text) => wasm.readChoice("preset", text, vocabulary.presets.map(({ name }) => name).join());

/** @type {(preset: string, side: number, first: number, second: number) => Cell} */
export const cellAt = wasm.cellAt;
/** @type {(scene: Scene) => Palette} */
export const palette = wasm.palette;
/** @type {(scene: Scene, row: number, col: number) => CellFacts} */
export const describe = wasm.describe;
/** @type {(scene: Scene, format: string, options: Record<string, string>) => Uint8Array<ArrayBuffer>} */
export const exportBytes = wasm.exportBytes;
/** @type {(scene: Scene, options: Record<string, string>) => Uint8Array} */
export const exportPixels = wasm.exportPixels;
/** @type {(scene: Scene) => Step} */
export const lessonStep = wasm.lessonStep;
/** @type {(scene: Scene, side: number, top: number, left: number, bottom: number, right: number) => Call[]} */
export const callsIn = wasm.callsIn;
/** @type {(scene: Scene) => {side: number, calls: number, total: number}[]} */
export const levels = wasm.levels;
/** @type {(scene: Scene) => {total: number, call: Call | null}} */
export const question = wasm.question;
/** @type {(scene: Scene) => Outlook} */
export const outlook = wasm.outlook;
/** @type {(text: string, preset: string, input: string | undefined, lang: string) => Report} */
export const check = wasm.check;
