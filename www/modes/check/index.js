// Check: a student's own output, drawn with its faults.

/** @import { Mode } from "../index.js" */
import { point } from "../../board/cursor.js";
import { keepMarking, tallyOf } from "./class.js";
import { classTable } from "./class-table.jsx";
import { takeDropped } from "./files.js";
import { Panel } from "./panel.jsx";
import { settle, shownBoard, verdictOf } from "./state.js";

/** @type {Mode["scene"]} */
function scene(state) {
  const { result, boardIndex, finding } = state.check;
  return result && shownBoard(state) ? { checked: { id: result.checked.id, board: boardIndex, finding } } : "bare";
}

/** @type {Mode["sentence"]} */
function sentence(state, t) {
  const { result, failure, showsClass } = state.check;
  if (showsClass) {
    const tally = tallyOf(state);
    return { text: tally.waiting > 0 ? t.class.marking(tally) : t.class.tally(tally) };
  }
  if (!result && !failure) return { text: t.check.start };
  if (!result || result.checked.report.error) {
    const { file } = failure ?? state.check;
    return { text: file ? t.check.fileUnreadable({ file }) : t.check.unreadable, tone: "bad" };
  }
  return verdictOf(result.checked, t);
}

/** @type {Mode} */
export const check = {
  scene,
  choose: point,
  keys: () => undefined,
  sentence,
  Panel,
  inPlaceOfBoard: classTable,
  settle,
  watch: keepMarking,
  drop: takeDropped,
};
