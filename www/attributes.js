// Judges the attributes, as text, into settings.

/** @import { Message } from "./core.js" */
/** @import { Settings } from "./state/state.js" */
import * as core from "./core.js";
import { LANGUAGES } from "./i18n/index.js";
import { stepOf, tilingOf } from "./state/scene.js";
import { CONTROLS, DEFAULTS, EXERCISES, MODES, SETTINGS, THEMES } from "./state/state.js";

/** @typedef {(text: string, name: string, settings: Settings) => string | number} Reader */

/** @param {() => string[]} names @returns {Reader} */
const oneOf = (names) => (text, name) => core.readChoice(name, text, names().join());

/** @type {Reader} */
const coordinate = (text, name, { k }) => core.readCoordinate(name, text, 2 ** k, 0);

/** In an order in which each can rely on those before it. @type {Record<keyof Settings, Reader>} */
const READERS = {
  k: (text, name) => core.readNumber(name, text, 1, core.vocabulary.maxK),
  row: coordinate,
  col: coordinate,
  mode: oneOf(() => MODES),
  walk: oneOf(() => core.vocabulary.walks),
  exercise: oneOf(() => EXERCISES),
  order: (text) => core.readOrder(text),
  preset: core.readPreset,
  colors: oneOf(() => core.vocabulary.colors),
  theme: oneOf(() => THEMES),
  lang: (text, name) => text && core.readChoice(name, text.replace(/^\s*(en|zh)[-_].*/i, "$1"), LANGUAGES.join()),
  controls(text, name) {
    const chosen = core
      .readWords(text)
      .split(",")
      .map((word) => core.readChoice(name, word, ["none", "all", ...CONTROLS].join()));
    if (chosen.includes("none") && chosen.length > 1)
      throw core.message("none-with-controls", { value: text, allowed: CONTROLS.join(", ") });
    return CONTROLS.filter((control) => chosen.includes(control) || chosen.includes("all")).join() || "none";
  },
  step: (text, name, settings) => core.readNumber(name, text, 0, stepOf(settings).lastStep),
  tiles: (text, _, settings) => text && core.readTiles({ ...tilingOf(settings), tiles: text }),
};

/** These name one board, so they stand or fall together. */
const BOARD = ["k", "row", "col"];
/** These are a place in the work on a board. Unless they are set again, they follow it when it changes. */
export const PROGRESS = /** @type {const} */ (["step", "tiles"]);

/**
 * A bad value leaves the last good one.
 * @param {(name: string) => string | null} attribute
 * @param {Set<string>} fresh the attributes that were set since they were last found good
 * @param {Settings} good
 */
export function judge(attribute, fresh, good) {
  const settings = /** @type {Settings & Record<string, string | number>} */ (
    Object.fromEntries(SETTINGS.map((name) => [name, good[name]]))
  );
  /** @type {Map<string, Message>} */
  const problems = new Map();
  for (const [name, read] of Object.entries(READERS)) {
    const text = attribute(name);
    const follows = PROGRESS.some((other) => other === name) && !fresh.has(name);
    if (follows || (BOARD.includes(name) && problems.has("k"))) continue;
    try {
      Object.assign(settings, {
        [name]: text === null ? DEFAULTS[/** @type {keyof Settings} */ (name)] : read(text, name, settings),
      });
    } catch (thrown) {
      problems.set(name, core.refusal(thrown));
    }
    if (name === "col" && problems.size > 0) Object.assign(settings, { k: good.k, row: good.row, col: good.col });
  }
  /** @type {Partial<Settings>} */
  const accepted = settings;
  if (!fresh.has("tiles") || problems.has("tiles")) delete accepted.tiles;
  return { settings: accepted, problems };
}
