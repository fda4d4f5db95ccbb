// The work in the two exercises. It is kept for each board, so a change of board or mode loses none.

/** @import { BoardSettings, Content, History, Move, Quadrant, Quiz, Reply } from "../../../build/tromino.js" */
/** @import { Change, Cursor, State } from "../../state.js" */
/** @import { ExerciseResult } from "../../tromino.js" */
import { FOLLOWED_SIDE } from "../../board/camera.js";
import * as core from "../../core.js";
import { boardOf, differ, sameBoard, sameCell, sceneOf } from "../../state.js";

/**
 * @typedef {{board: BoardSettings, order: Quadrant[], quiz: Quiz, isOver: boolean}} QuizWork
 * @typedef {{board: BoardSettings, history: History, tiles: string}} PuzzleWork
 *
 * @typedef {object} Practice
 * @property {Quadrant} hand the shape of the tile in the student's hand
 * @property {QuizWork[]} quizzes the latest first
 * @property {PuzzleWork[]} puzzles the latest first
 * @property {Reply | null} reply the answer to the last move
 */

/** @type {Practice} */
export const PRACTICE = { hand: "tl", quizzes: [], puzzles: [], reply: null };

/** @type {Record<Quadrant, Quadrant>} */
const CLOCKWISE = { tl: "tr", tr: "br", br: "bl", bl: "tl" };

/** @param {State} state @param {Partial<Practice>} practice @returns {State} */
export const withPractice = (state, practice) => ({ ...state, practice: { ...state.practice, ...practice } });

/** Whether some work is on the state's board. @param {State} state @param {QuizWork | PuzzleWork} work */
export const isHere = (state, work) =>
  sameBoard(work.board, state) && (!("order" in work) || String(work.order) === String(state.order));

/** @param {State} state @returns {Quiz} */
export const quizOf = (state) =>
  state.practice.quizzes.find((work) => isHere(state, work))?.quiz ?? { answered: 0, firstTry: 0, missed: false };

/** @param {State} state @returns {Omit<PuzzleWork, "board">} */
export const puzzleOf = (state) =>
  state.practice.puzzles.find((work) => isHere(state, work)) ?? {
    history: { edits: [], done: 0, helped: 0 },
    tiles: "",
  };

/** @param {State} state @returns {Content} */
function puzzleContent(state) {
  if (state.k > core.vocabulary.maxPuzzleK) return "bare";
  return { puzzle: { history: puzzleOf(state).history, hand: state.practice.hand } };
}

/** @param {State} state @returns {Content} */
export function contentOf(state) {
  if (state.exercise === "tile") return puzzleContent(state);
  const quiz = quizOf(state);
  return { quiz: { quiz, hand: state.practice.hand, framed: quiz.missed || 2 ** state.k > FOLLOWED_SIDE } };
}

/** @param {Move} move @param {(state: State) => Content} [content] @returns {Change} */
export const play =
  (move, content = contentOf) =>
  (state) => {
    const outcome = core.play(sceneOf(state, content(state)), move);
    if (outcome.kind === "none") return state;
    const { quizzes, puzzles } = state.practice;
    const { reply } = outcome;
    const board = boardOf(state);
    /** @param {QuizWork | PuzzleWork} work */
    const isElsewhere = (work) => !isHere(state, work);
    if (outcome.kind === "quiz") {
      const { quiz } = outcome;
      const work = { board, order: state.order, quiz, isOver: quiz.answered === state.view.quiz?.total };
      return withPractice(state, { quizzes: [work, ...quizzes.filter(isElsewhere)], reply });
    }
    const work = { board, history: outcome.history, tiles: outcome.tiles };
    const played = withPractice(state, { puzzles: [work, ...puzzles.filter(isElsewhere)], reply });
    if (reply.kind !== "hint") return played;
    // A hint puts its tile into the student's hand, over its place.
    const cursor = /** @type {const} */ ({ row: reply.elbow.row, col: reply.elbow.col, by: "keys" });
    return withPractice({ ...played, cursor, camera: null }, { hand: reply.shape });
  };

/** Goes to the position of a link or an attribute, in any mode. @param {string} tiles @returns {Change} */
export const loadTiles = (tiles) => (state) =>
  tiles === puzzleOf(state).tiles ? state : play({ load: tiles }, puzzleContent)(state);

/** A finger cannot hover, so its first tap on a cell is the preview, and its second plays. @param {Cursor} cursor @returns {Change} */
export const choose = (cursor) => (state) => {
  if (cursor.by !== "touch") return play({ choose: cursor })({ ...state, cursor });
  if (!sameCell(cursor, state.cursor)) return withPractice({ ...state, cursor }, { reply: null });
  return play({ choose: cursor })({ ...state, cursor: null });
};

/** @type {Change} */
export const rotate = (state) => withPractice(state, { hand: CLOCKWISE[state.practice.hand] });

/** @type {Change} */
export function restartQuiz(state) {
  const quizzes = state.practice.quizzes.filter((work) => !isHere(state, work));
  return withPractice({ ...state, camera: null }, { quizzes, reply: null });
}

/** Whether there is a tile to place. @param {State} state */
export const hasTileInHand = ({ view }) => Boolean(view.quiz?.call || view.puzzle?.tilesLeft);

/** @param {State} before @param {State} changed @returns {State} */
export function settle(before, changed) {
  const state = { ...changed, tiles: puzzleOf(changed).tiles };
  const hasMovedOn = differ(before, state, "k", "row", "col", "mode", "exercise", "order", "preset");
  return hasMovedOn && state.practice.reply ? withPractice(state, { reply: null }) : state;
}

/** The result of an exercise that a change has completed. @param {State} before @param {State} state @returns {ExerciseResult | null} */
export function resultOf(before, state) {
  if (differ(before, state, "k", "row", "col", "mode", "exercise", "order")) return null;
  if (!hasTileInHand(before) || hasTileInHand(state)) return null;
  const { exercise, order, tiles } = state;
  if (exercise === "tile") return { exercise, ...boardOf(state), tiles, helped: puzzleOf(state).history.helped };
  const { answered, firstTry } = quizOf(state);
  return { exercise, ...boardOf(state), order: String(order), total: answered, firstTry };
}
