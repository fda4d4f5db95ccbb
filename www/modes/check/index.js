// Check: a student's own output, drawn with its faults.

/** @import { Mode } from "../index.js" */
import { point } from "../../board/cursor.js";
import { readFile } from "./output.jsx";
import { Panel } from "./panel.jsx";
import { settle, shownBoard } from "./state.js";

/** @type {Mode["scene"]} */
function scene(state) {
  const { result, boardIndex, finding } = state.check;
  return result && shownBoard(state) ? { checked: { id: result.checked.id, board: boardIndex, finding } } : "bare";
}

/** @type {Mode["sentence"]} */
function sentence(state, t) {
  const { result, failure } = state.check;
  if (!result && !failure) return { text: t.check.start };
  if (!result || result.checked.report.error) {
    const { file } = failure ?? state.check;
    return { text: file ? t.check.fileUnreadable({ file }) : t.check.unreadable, tone: "bad" };
  }
  const { report, presentation } = result.checked;
  if (report.verdict !== "valid") return { text: presentation.headline, tone: "bad" };
  const repeatsLabels = report.boards.some(({ cautions }) => cautions.some(({ code }) => code === "repeated-labels"));
  if (!repeatsLabels) return { text: presentation.headline, tone: "good" };
  return { text: presentation.headline + t.sentenceGap + t.check.repeatedLabels, tone: "caution" };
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
