// Tile it yourself: the student's moves, with undo and redo.

/** @import { Cell } from "../core.js" */
/** @import { Change, Notice, Puzzle, Settings, State } from "./state.js" */
import * as core from "../core.js";
import { sceneOf, tilingOf } from "./scene.js";
import { boardKey } from "./state.js";

/** The work on this board, if there has been any. @param {State} state @returns {Puzzle | undefined} */
export const puzzleOf = (state) => state.puzzles[boardKey(state)];

/** @param {Settings} state @param {string} tiles */
const outlookOf = (state, tiles) => core.outlook({ ...tilingOf(state), tiles });

/** @param {State} state @param {Puzzle} puzzle @param {Notice | null} notice @returns {State} */
const withPuzzle = (state, puzzle, notice = null) => ({
  ...state,
  puzzles: { ...state.puzzles, [boardKey(state)]: puzzle },
  tiles: puzzle.history[puzzle.at].tiles,
  notice,
});

/**
 * Starts from a position in a link, as if its tiles had been placed in turn.
 * @param {State} state @param {string} tiles
 */
export function withTiles(state, tiles) {
  if (state.k > core.vocabulary.maxPuzzleK) return state;
  const scene = { ...tilingOf(state), tiles };
  const moves = core.tilesLeft({ ...scene, tiles: "" }) - core.tilesLeft(scene);
  /** @param {number} count */
  const first = (count) => core.readTiles(scene, count);
  // Adding tiles never rescues a position, so the last one that can be finished is found by halving.
  let [alive, dead] = [0, moves + 1];
  while (dead - alive > 1) {
    const middle = (alive + dead) >> 1;
    if (outlookOf(state, first(middle)).finished) alive = middle;
    else dead = middle;
  }
  const history = Array.from({ length: moves + 1 }, (_, count) => ({
    tiles: first(count),
    back: Math.max(0, count - alive),
  }));
  return withPuzzle(state, { history, at: moves, helped: 0 });
}

/** @param {State} state @returns {Puzzle} */
export const workOf = (state) => puzzleOf(state) ?? { history: [{ tiles: "", back: 0 }], at: 0, helped: 0 };

/** @param {State} state @param {string} tiles @param {Notice | null} notice @param {number} helped */
function move(state, tiles, notice = null, helped = 0) {
  const puzzle = workOf(state);
  const back = outlookOf(state, tiles).finished ? 0 : puzzle.history[puzzle.at].back + 1;
  const history = [...puzzle.history.slice(0, puzzle.at + 1), { tiles, back }];
  return withPuzzle(state, { history, at: puzzle.at + 1, helped: puzzle.helped + helped }, notice);
}

/** @param {State} state */
export const tilesLeft = (state) => core.tilesLeft(sceneOf(state));

/** @param {Cell} cell @returns {Change} */
export const removeAt = (cell) => (state) => {
  const tiles = core.removeTile(sceneOf(state), cell.row, cell.col);
  return tiles === state.tiles ? state : move(state, tiles, core.message("puzzle.removed"));
};

/** Takes away the tile on a cell, or else puts the tile in hand there. @param {Cell} cell @returns {Change} */
export const toggleAt = (cell) => (state) => {
  if (core.describe(sceneOf(state), cell.row, cell.col).cover === "tile") return removeAt(cell)(state);
  try {
    return move(state, core.placeTile(sceneOf(state), cell.row, cell.col, state.shape));
  } catch (thrown) {
    return { ...state, notice: { ...core.refusal(thrown), tone: "bad" } };
  }
};

/** Undoes (negative) or redoes (positive) so many moves. @param {number} moves @returns {Change} */
export const travel = (moves) => (state) => {
  const puzzle = workOf(state);
  return puzzle.history[puzzle.at + moves] ? withPuzzle(state, { ...puzzle, at: puzzle.at + moves }) : state;
};

/** @type {Change} */
export const clear = (state) => (state.tiles ? move(state, "") : state);

/** How many moves have to be taken back before the board can be finished. @param {State} state */
export const movesBack = (state) => workOf(state).history[workOf(state).at].back;

/** @type {Change} */
const deadEnd = (state) => ({
  ...state,
  notice: { ...core.message("puzzle.dead-end", { count: movesBack(state) }), tone: "bad" },
});

/** Puts a tile that fits into the student's hand, over its place. @type {Change} */
export function hint(state) {
  const { finished, hint } = outlookOf(state, state.tiles);
  if (!hint) return finished ? state : deadEnd(state);
  const puzzle = workOf(state);
  const notice = core.message("puzzle.hint", {
    cell: hint.place,
    shape: `shape.${core.vocabulary.shapes[hint.shape].name}`,
  });
  const shown = withPuzzle(state, { ...puzzle, helped: puzzle.helped + 1 }, notice);
  return { ...shown, shape: hint.shape, cursor: { ...hint.elbow, by: "keys" }, view: null };
}

/** @type {Change} */
export function finish(state) {
  const { finished } = outlookOf(state, state.tiles);
  if (!finished) return deadEnd(state);
  return finished === state.tiles ? state : move(state, finished, core.message("puzzle.finished"), tilesLeft(state));
}
