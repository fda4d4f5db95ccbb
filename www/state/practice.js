// The tile in the student's hand, the Predict exercise, and the result of either exercise.

/** @import { Cell } from "../core.js" */
/** @import { Change, Quiz, State } from "./state.js" */
import * as core from "../core.js";
import { tilesLeft, toggleAt, workOf } from "./puzzle.js";
import { activityOf, questionOf, quizKey, quizOf, sceneOf } from "./scene.js";
import { boardKey } from "./state.js";

const CLOCKWISE = ["tl", "tr", "br", "bl"];

/** @type {Change} */
export function rotate(state) {
  const names = core.vocabulary.shapes.map(({ name }) => name);
  return { ...state, shape: names.indexOf(CLOCKWISE[(CLOCKWISE.indexOf(names[state.shape]) + 1) % 4]) };
}

/** @param {State} state @param {Quiz} quiz @returns {State} */
const withQuiz = (state, quiz) => ({ ...state, quizzes: { ...state.quizzes, [quizKey(state)]: quiz } });

/** @param {Cell} cell @returns {Change} */
const answerAt = (cell) => (state) => {
  const quiz = quizOf(state);
  if (!questionOf(state).call) return state;
  try {
    core.judgeAnswer(sceneOf(state), cell.row, cell.col, state.shape);
  } catch (thrown) {
    return { ...withQuiz(state, { ...quiz, missed: true }), notice: { ...core.refusal(thrown), tone: "bad" } };
  }
  const next = { answered: quiz.answered + 1, firstTry: quiz.firstTry + (quiz.missed ? 0 : 1), missed: false };
  return { ...withQuiz(state, next), notice: { ...core.message("predict.right"), tone: "good" } };
};

/** Plays the tile in hand with its elbow on a cell. @param {Cell} cell @returns {Change} */
export const playAt = (cell) => (state) => (state.exercise === "predict" ? answerAt : toggleAt)(cell)(state);

/** Gives up on one question, which then counts as missed. @type {Change} */
export function showAnswer(state) {
  const quiz = quizOf(state);
  if (!questionOf(state).call) return state;
  return {
    ...withQuiz(state, { ...quiz, answered: quiz.answered + 1, missed: false }),
    notice: core.message("predict.shown"),
  };
}

/** @type {Change} */
export const restartQuiz = (state) => ({
  ...withQuiz(state, { answered: 0, firstTry: 0, missed: false }),
  notice: null,
  view: null,
});

/** Whether there is a tile to place. @param {State} state */
export function hasTileInHand(state) {
  const activity = activityOf(state);
  return activity === "predict" ? questionOf(state).call !== null : activity === "tile" && tilesLeft(state) > 0;
}

/** The result of an exercise that this change has completed. @param {State} before @param {State} state */
export function resultOf(before, state) {
  const activity = activityOf(state);
  const isSameExercise =
    activity === activityOf(before) && boardKey(state) === boardKey(before) && state.order === before.order;
  if (state.mode !== "practice" || !isSameExercise || !hasTileInHand(before) || hasTileInHand(state)) return null;
  const { exercise, k, row, col, order, tiles } = state;
  const { answered, firstTry } = quizOf(state);
  const score = activity === "predict" ? { order, total: answered, firstTry } : { tiles, helped: workOf(state).helped };
  return { exercise, k, row, col, ...score };
}
