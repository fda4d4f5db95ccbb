// The sentences that tell a state: the line above the controls, and the line about the cursor's cell.

/** @import { Cell } from "../core.js" */
/** @import { State } from "../state/state.js" */
/** @import { Translate } from "./index.js" */
import * as core from "../core.js";
import { tilesLeft } from "../state/puzzle.js";
import {
  activityOf,
  checkedBoardOf,
  coordinatesOf,
  extentOf,
  presetOf,
  questionOf,
  quizOf,
  sceneOf,
  stepOf,
  tilingOf,
} from "../state/scene.js";
import { canFollow } from "../state/view.js";
import { grouped } from "./index.js";

/** @typedef {{text: string, tone?: "good" | "bad"}} Sentence */

/** Such as `(2, 5)`, unbroken. @param {State} state @param {Cell} cell */
const pair = (state, cell) => `(${coordinatesOf(state, cell).join(",\u00a0")})`;

/** A tile's number as the course counts. @param {State} state @param {number} number from 1 */
const inCourse = (state, number) => number - 1 + presetOf(state).first;

/** Such as `row 2, column 5`. @param {State} state @param {Translate} t @param {Cell} cell */
export function place(state, t, cell) {
  const [first, second] = coordinatesOf(state, cell);
  return t(`place.${presetOf(state).axes[0]}`, { first, second });
}

/** @param {State} state @param {Translate} t */
function lessonSentence(state, t) {
  const { phase, stack, quadrant, laid, laidInCall } = stepOf(state);
  const call = stack[stack.length - 1];
  const isRoot = stack.length === 1;
  const kind =
    isRoot && phase === "enter"
      ? "start"
      : isRoot && phase === "return"
        ? "done"
        : phase === "lay" && call.size === 2
          ? "base"
          : phase;
  const [a, b, c] = call.cells.map((cell) => pair(state, cell));
  return t(`${state.walk === "levels" && !isRoot ? "levels" : "calls"}.${kind}`, {
    size: call.size,
    half: call.size / 2,
    special: pair(state, call.special),
    quadrant: `quadrant.${quadrant}`,
    holder: `quadrant.${core.vocabulary.shapes[call.shape].name}`,
    number: inCourse(state, call.number),
    round: call.depth,
    calls: grouped(core.levels(tilingOf(state))[call.depth - 1].calls),
    count: grouped(laidInCall),
    laid: grouped(laid),
    ...{ a, b, c },
  });
}

/** @param {State} state @param {Translate} t @returns {Sentence} */
function predictSentence(state, t) {
  const [{ call, total }, { firstTry }, { notice }] = [questionOf(state), quizOf(state), state];
  if (!call) return { text: t("predict.score", { firstTry, total }), tone: "good" };
  if (notice?.tone === "bad") return { text: t(notice), tone: "bad" };
  const args = { size: call.size, origin: pair(state, call.origin), special: pair(state, call.special) };
  const question = t(canFollow(state) ? "predict.ask-in" : "predict.ask", {
    ...args,
    number: inCourse(state, call.number),
  });
  return { text: notice ? t(notice) + t("sentence-gap") + question : question, tone: notice?.tone };
}

/** @param {State} state @param {Translate} t @returns {Sentence} */
function puzzleSentence(state, t) {
  const [count, { notice }] = [tilesLeft(state), state];
  if (notice && notice.code !== "puzzle.removed") return { text: t(notice), tone: notice.tone };
  if (count === 0) return { text: t("puzzle.won"), tone: "good" };
  const left = t(state.tiles ? "puzzle.left" : "puzzle.start", { count });
  return { text: notice ? t(notice) + t("sentence-gap") + left : left };
}

/** @param {State} state @param {Translate} t @returns {Sentence} */
export function sentence(state, t) {
  const [board, error] = [checkedBoardOf(state), state.check.report?.error];
  if (board) return { text: board.summary, tone: board.verdict === "valid" ? "good" : "bad" };
  if (state.mode === "check") return error ? { text: t("check.unreadable"), tone: "bad" } : { text: t("check.start") };
  if (state.mode === "explore") return { text: t("explore.start") };
  if (state.mode === "learn") return { text: lessonSentence(state, t) };
  if (activityOf(state) === "waiting")
    return { text: t("puzzle.too-big", { k: state.k, max: core.vocabulary.maxPuzzleK }) };
  return (state.exercise === "predict" ? predictSentence : puzzleSentence)(state, t);
}

/** The board in words, for those who cannot see it. @param {State} state @param {Translate} t */
export function boardSummary(state, t) {
  const { rows, cols, special } = extentOf(state);
  return t(special ? "board.summary" : "board.size", { rows, cols, place: special ? place(state, t, special) : "" });
}

/** What lies on the cursor's cell. @param {State} state @param {Translate} t */
export function readout(state, t) {
  if (!state.cursor) return "";
  const { cover, label, number, depth, shape } = core.describe(sceneOf(state), state.cursor.row, state.cursor.col);
  const name = state.mode === "check" ? (label ?? "") : inCourse(state, number);
  const args = {
    place: place(state, t, state.cursor),
    name,
    depth,
    shape: `shape.${core.vocabulary.shapes[shape].name}`,
  };
  return t(cover === "tile" && depth === 0 ? "cell.own-tile" : `cell.${cover}`, args);
}

/** @param {State} state @param {Translate} t */
export const keyHelp = (state, t) => t(`keys.${state.mode}`) + t("sentence-gap") + t("keys.view");
