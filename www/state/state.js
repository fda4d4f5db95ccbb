// All that one board knows, as plain data. A change makes a new state; nothing in `state/` touches the DOM.

/** @import { Cell, Message } from "../core.js" */

/**
 * What the attributes and the address hold.
 * @typedef {object} Settings
 * @property {number} k
 * @property {number} row
 * @property {number} col
 * @property {string} mode
 * @property {number} step
 * @property {string} walk
 * @property {string} exercise
 * @property {string} tiles the tiling by hand on this board, in the core's spelling
 * @property {string} order
 * @property {string} preset
 * @property {string} colors
 * @property {string} controls
 * @property {string} lang empty to follow the page
 * @property {string} theme
 */

/**
 * @typedef {{zoom: number, x: number, y: number}} View `x` and `y` are the canvas's top left, as parts of the board
 * @typedef {Cell & {by: "mouse" | "touch" | "keys"}} Cursor
 * @typedef {{tiles: string, back: number}} Position `back` is how many moves ago the board could last be finished
 * @typedef {{history: Position[], at: number, helped: number}} Puzzle
 * @typedef {{answered: number, firstTry: number, missed: boolean}} Quiz
 * @typedef {Message & {tone?: "good" | "bad"}} Notice
 */

/**
 * @typedef {object} Passing
 * @property {{x: number, y: number}} anchor the special square as parts of the board, which a change of k keeps
 * @property {View | null} view null until the person zooms or pans
 * @property {Cursor | null} cursor
 * @property {boolean} playing
 * @property {number} speed
 * @property {number} shape of the tile in the student's hand
 * @property {Record<string, Puzzle>} puzzles by board, so that no work is lost to a change of mode or board
 * @property {Record<string, Quiz>} quizzes
 * @property {import("./check.js").Check} check
 * @property {Notice | null} notice the answer to the last move
 * @property {Message[]} problems what is wrong with the attributes
 * @property {"export" | "share" | null} drawer
 */

/** @typedef {Settings & Passing} State */
/** @typedef {(state: State) => State} Change */

export const MODES = ["explore", "learn", "practice", "check"];
export const EXERCISES = ["predict", "tile"];
export const THEMES = ["auto", "light", "dark"];
export const CONTROLS = ["size", "position", "view", "modes", "export", "share"];

/** @type {Readonly<Settings>} */
export const DEFAULTS = {
  k: 3,
  row: 0,
  col: 1,
  mode: "explore",
  step: 0,
  walk: "calls",
  exercise: "predict",
  tiles: "",
  order: "tl,tr,bl,br",
  preset: "default",
  colors: "shape",
  controls: CONTROLS.join(),
  lang: "",
  theme: "auto",
};

export const SETTINGS = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));

/** @param {number} k @param {Cell} cell */
export const anchorOf = (k, { row, col }) => ({ x: (col + 0.5) / 2 ** k, y: (row + 0.5) / 2 ** k });

/** @type {State} */
export const INITIAL = {
  ...DEFAULTS,
  anchor: anchorOf(DEFAULTS.k, DEFAULTS),
  view: null,
  cursor: null,
  playing: false,
  speed: 1,
  shape: 0,
  puzzles: {},
  quizzes: {},
  check: { text: "", file: "", input: "", report: null, boardIndex: 0, finding: null, refusal: null },
  notice: null,
  problems: [],
  drawer: null,
};

/** @param {Settings} state @param {string} control */
export const shows = (state, control) => state.controls.split(",").includes(control);

/** @param {Settings} state */
export const boardKey = ({ k, row, col }) => `${k} ${row} ${col}`;

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => a?.row === b?.row && a?.col === b?.col;

/** @param {number} value @param {number} min @param {number} max */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));
