// "Where can the special square go?" One cell is tried in each task, so that the page stays responsive.

/** @import { Store } from "../../element/store.js" */
/** @import { Change, State } from "../../state.js" */
import { barePuzzle } from "../../board/rectangle.js";
import * as core from "../../core.js";
import { sameCell, sceneOf } from "../../state.js";
import { withPractice } from "./state.js";

/** The survey is a reply, so any move ends it. @type {Change} */
export const startSurvey = (state) => withPractice(state, { reply: { kind: "survey", ringed: [], tried: 0 } });

/** @param {State} state */
export const isSurveying = ({ practice: { reply }, view }) =>
  reply?.kind === "survey" && reply.tried < view.rows * view.cols;

/** Moves the last special square to the next cell, and leaves the others. @type {Change} */
function tryNextCell(state) {
  const { reply } = state.practice;
  if (reply?.kind !== "survey" || !isSurveying(state)) return state;
  const puzzle = barePuzzle(state);
  const { cols, specials } = puzzle.board;
  const cell = { row: Math.floor(reply.tried / cols), col: reply.tried % cols };
  const others = specials.slice(0, -1);
  const board = { ...puzzle.board, specials: [...others, cell] };
  const isTaken = others.some((other) => sameCell(other, cell));
  const outcome = !isTaken && core.play(sceneOf(state, { puzzle: { ...puzzle, board } }), "impossible");
  const works = outcome && outcome.kind === "puzzle" && outcome.reply.kind === "possible";
  const ringed = works ? [...reply.ringed, cell] : reply.ringed;
  return withPractice(state, { reply: { kind: "survey", ringed, tried: reply.tried + 1 } });
}

/** @param {Store} store */
export function keepSurveying(store) {
  store.subscribe((before, after) => {
    if (before.practice.reply === after.practice.reply || !isSurveying(after)) return;
    setTimeout(() => store.state.practice.reply === after.practice.reply && store.update(tryNextCell));
  });
}
