// Check: a student's own output, drawn with its faults.

/** @import { Mode } from "../index.js" */
import { point } from "../../board/cursor.js";
import { Panel, readFile } from "./panel.jsx";
import { reportOf, settle, shownBoard } from "./state.js";

/** @type {Mode["scene"]} */
function scene(state) {
  const { result, boardIndex, finding } = state.check;
  return result && shownBoard(state) ? { checked: { id: result.checked.id, board: boardIndex, finding } } : "bare";
}

/** @type {Mode["sentence"]} */
function sentence(state, t) {
  const board = shownBoard(state);
  if (board) return { text: board.summary, tone: board.verdict === "valid" ? "good" : "bad" };
  if (!state.check.failure && !reportOf(state)) return { text: t.check.start };
  const { file } = state.check.failure ?? state.check;
  return { text: file ? t.check.fileUnreadable({ file }) : t.check.unreadable, tone: "bad" };
}

/** @type {Mode} */
export const check = {
  scene,
  choose: point,
  keys: () => undefined,
  sentence,
  Panel,
  dragsSpecial: false,
  settle,
  drop: readFile,
};
