// Changes of the settings, and what else each one changes.

/** @import { Cell } from "../core.js" */
/** @import { Change, Settings } from "./state.js" */
import { recheck } from "./check.js";
import { puzzleOf, withTiles } from "./puzzle.js";
import { stepOf } from "./scene.js";
import { anchorOf, boardKey, SETTINGS } from "./state.js";

/** Takes valid settings, whoever gave them. @param {Partial<Settings>} settings @returns {Change} */
export const configure = (settings) => (before) => {
  const state = { ...before, ...settings };
  /** @param {(keyof Settings)[]} names */
  const changed = (...names) => names.some((name) => state[name] !== before[name]);
  if (!changed(...SETTINGS)) return before;
  if (boardKey(state) !== boardKey(before)) state.anchor = anchorOf(state.k, state);
  if (changed("k", "mode", "exercise")) Object.assign(state, { view: null, cursor: null, playing: false });
  if (changed("k", "row", "col", "mode", "exercise", "order", "tiles")) state.notice = null;
  if (changed("preset", "lang") && state.check.text) Object.assign(state, recheck(state));
  if (state.step > 0 && changed("k", "walk")) state.step = Math.min(state.step, stepOf(state).lastStep);
  const kept = puzzleOf(state);
  const tiles = kept?.history[kept.at].tiles ?? "";
  return settings.tiles === undefined || settings.tiles === tiles
    ? { ...state, tiles }
    : withTiles(state, settings.tiles);
};

/** @param {Cell} cell @returns {Change} */
export const placeSpecial = ({ row, col }) => configure({ row, col });

/** @type {Change} */
export function placeAtRandom(state) {
  const side = 2 ** state.k;
  const index = (state.row * side + state.col + 1 + Math.floor(Math.random() * (side * side - 1))) % (side * side);
  return placeSpecial({ row: Math.floor(index / side), col: index % side })(state);
}

/** Keeps the special square's relative position, also on the way down and up again. @param {number} k @returns {Change} */
export const resize = (k) => (state) => {
  const { anchor } = state;
  const settings = { k, row: Math.floor(anchor.y * 2 ** k), col: Math.floor(anchor.x * 2 ** k), step: 0 };
  return { ...configure(settings)(state), anchor };
};
