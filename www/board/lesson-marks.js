// Draws the idea of a lesson step, and the help in a Predict question.

/** @import { Call, Cell, Scene } from "../core.js" */
/** @import { State } from "../state/state.js" */
/** @import { Pen } from "./pen.js" */
import * as core from "../core.js";
import { questionOf, quizOf, stepOf } from "../state/scene.js";
import { canFollow } from "../state/view.js";
import { centreOf, visibleCells } from "./geometry.js";

/** Sub-boards that look smaller than this, in CSS pixels, have no room for marks. */
const MIN_MARKED_SIZE = 36;

/** @param {Pen} pen @param {Scene} scene @param {State} state @param {number} arrived how far new tiles have come, 0 to 1 */
export function drawStep(pen, scene, state, arrived) {
  const [{ phase, stack }, { palette, at }] = [stepOf(state), pen];
  const current = stack[stack.length - 1];
  const { size } = current;
  if (phase === "return" && stack.length === 1) return;
  const byLevel = state.walk === "levels" && stack.length > 1;
  const hasRoom = size * pen.cellSize >= MIN_MARKED_SIZE;
  const calls = byLevel && hasRoom ? core.callsIn(scene, size, ...visibleCells(at)) : [current];
  const width = Math.max(1.5, Math.min(4, (size * pen.cellSize) / 60));

  if (!byLevel) {
    pen.washAround(current.origin, size, palette.bare, 0.42);
    for (const caller of stack.slice(1, -1)) pen.frame(caller.origin, caller.size, palette.accent, 1);
  }
  if (phase === "find" || (phase === "lay" && size > 2)) {
    pen.wash(
      calls.map((call) => call.specialQuadrant),
      size / 2,
      palette.accent,
      0.2,
    );
  }
  if (size > 2 && phase !== "enter" && phase !== "return") drawSplit(pen, calls, phase === "split" ? 1 : 0.45);
  if (byLevel) drawGrid(pen, size, hasRoom ? width : 1);
  else pen.frame(current.origin, size, palette.accent, width + 1);
  if (byLevel && !hasRoom) return;

  if (phase === "lay") drawArrival(pen, calls, arrived);
  const marked = phase === "mark" ? calls.flatMap((call) => call.cells.map((cell) => magnified(pen, call, cell))) : [];
  // Rings on a whole level of tiny tiles would hide them.
  if (byLevel && phase === "mark" && pen.cellSize < core.vocabulary.magnifiedCell)
    return pen.rings(marked, 0.8, palette.accent, 1.6);
  const specials = phase === "return" ? [] : calls.map((call) => centreOf(at, call.special));
  const radius = Math.max(byLevel ? 3.5 : 5.5, 0.4 * pen.cellSize);
  pen.rings([...specials, ...marked], radius, palette.accent, Math.max(1.5, Math.min(4, radius / 5)));
}

/** Frames the call in question once the student needs it, and fades the last answer in. @param {Pen} pen @param {Scene} scene @param {State} state @param {number} arrived */
export function drawQuestion(pen, scene, state, arrived) {
  const [{ call }, { missed, answered }] = [questionOf(state), quizOf(state)];
  const last = arrived < 1 && core.question({ ...scene, answered: answered - 1 }).call;
  if (last) pen.wash(last.cells, 1, pen.palette.bare, 1 - arrived);
  if (!call || !(missed || canFollow(state))) return;
  pen.frame(call.origin, call.size, pen.palette.accent, 4);
  if (call.size > 2) drawSplit(pen, [call], 0.7);
  pen.rings([centreOf(pen.at, call.special)], Math.max(5.5, 0.4 * pen.cellSize), pen.palette.accent, 3);
}

/** The centre of one of a call's centre cells, moved out to where a tiny tile is drawn larger. @param {Pen} pen @param {Call} call @param {Cell} cell */
function magnified({ at, cellSize }, { origin, size }, cell) {
  const middle = centreOf(at, { row: origin.row + size / 2 - 0.5, col: origin.col + size / 2 - 0.5 });
  const [{ x, y }, factor] = [
    centreOf(at, cell),
    Math.max(1, Math.min(size * cellSize > 200 ? 13 : core.vocabulary.magnifiedCell, (size * cellSize) / 6) / cellSize),
  ];
  return { x: middle.x + (x - middle.x) * factor, y: middle.y + (y - middle.y) * factor };
}

/** @param {Pen} pen @param {Call[]} calls @param {number} arrived */
function drawArrival(pen, calls, arrived) {
  if (arrived < 1)
    pen.wash(
      calls.flatMap((call) => call.cells),
      1,
      pen.palette.bare,
      1 - arrived,
    );
  if (calls.length > 16 || pen.cellSize < core.vocabulary.magnifiedCell) return;
  for (const call of calls) pen.outline(call.cells, pen.palette.accent);
}

/** @param {Pen} pen @param {Call[]} calls @param {number} opacity */
function drawSplit(pen, calls, opacity) {
  const [path, { context, at }] = [new Path2D(), pen];
  for (const { origin, size } of calls) {
    pen.line(path, origin.row + size / 2, origin.col, origin.row + size / 2, origin.col + size);
    pen.line(path, origin.row, origin.col + size / 2, origin.row + size, origin.col + size / 2);
  }
  const width = calls.length > 16 ? 1 : 2.5;
  context.setLineDash([3 * width * at.ratio, 3 * width * at.ratio]);
  context.globalAlpha = opacity;
  pen.stroke(path, pen.palette.accent, width, 0);
  context.globalAlpha = 1;
  context.setLineDash([]);
}

/** The borders of all sub-boards of one size, unless they would hide the board. @param {Pen} pen @param {number} size @param {number} width */
function drawGrid(pen, size, width) {
  if (size * pen.cellSize < 10) return;
  const [[top, left, bottom, right], { context, at }] = [visibleCells(pen.at), pen];
  const pixels = Math.round(width * at.ratio);
  Object.assign(context, { fillStyle: pen.palette.accent, globalAlpha: width > 1 ? 1 : 0.35 });
  for (let row = top - (top % size); row <= bottom; row += size)
    context.fillRect(0, pen.corner(row, 0)[1] - (pixels >> 1), at.size, pixels);
  for (let col = left - (left % size); col <= right; col += size)
    context.fillRect(pen.corner(0, col)[0] - (pixels >> 1), 0, pixels, at.size);
  context.globalAlpha = 1;
}
