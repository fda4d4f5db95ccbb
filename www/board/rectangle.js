// The board that is tiled by hand: the rectangle if there is one, and else the board of `k`.

/** @import { Cell, Content, Rectangle } from "../../build/tromino.js" */
/** @import { Change, Settings } from "../state.js" */
import * as core from "../core.js";
import { sameCell } from "../state.js";

/** The core has read these settings, and written them back in one form. @param {Settings} settings @returns {Rectangle} */
export function rectangleOf({ rectangle, specials, k, row, col }) {
  if (!rectangle) return { rows: 2 ** k, cols: 2 ** k, specials: [{ row, col }] };
  const [rows, cols] = rectangle.split("x").map(Number);
  const pairs = specials ? specials.split(";").map((pair) => pair.split(",").map(Number)) : [];
  return { rows, cols, specials: pairs.map(([row, col]) => ({ row, col })) };
}

/** @param {Settings} settings @returns {Extract<Content, {puzzle: unknown}>["puzzle"]} */
export const barePuzzle = (settings) => ({
  board: rectangleOf(settings),
  history: { edits: [], done: 0, helped: 0 },
  hand: null,
  ringed: [],
  blamed: [],
});

/** @param {Cell[]} cells */
const spell = (cells) => cells.map(({ row, col }) => `${row},${col}`).join(";");

/** Makes a cell special, or ordinary again. The order is kept, so the last one is the latest. @param {Cell} cell @returns {Change} */
export const toggleSpecial = (cell) => (state) => {
  const { specials } = rectangleOf(state);
  const others = specials.filter((special) => !sameCell(special, cell));
  return { ...state, specials: spell(others.length < specials.length ? others : [...others, cell]) };
};

/** Keeps the special squares that still fit. It throws a refusal for a bad size. @param {string} text @returns {Change} */
export const resizeRectangle = (text) => (state) => {
  const { rectangle } = core.readGoodSettings([["rectangle", text]], state);
  const { rows, cols, specials } = rectangleOf({ ...state, rectangle });
  return {
    ...state,
    rectangle,
    specials: rectangle && spell(specials.filter(({ row, col }) => row < rows && col < cols)),
  };
};
