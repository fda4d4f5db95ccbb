// What the checker found.

/** @import { LessonStep, Quadrant } from "../../../build/tromino.js" */
/** @import { Change, Props } from "../../state.js" */
import { grouped } from "../../i18n/index.js";
import { shows } from "../../state.js";
import { Button } from "../../ui/button.jsx";
import { Alert, Select } from "../../ui/field.jsx";
import { withLearn } from "../learn/state.js";
import { chooseBoard, chooseFinding, reportOf, shownBoard } from "./state.js";

/** @param {LessonStep} lesson @returns {Change} */
const openLesson = (lesson) => (state) => {
  const order = /** @type {Quadrant[]} */ (lesson.order.split(","));
  return withLearn({ ...state, ...lesson, order, mode: "learn", walk: "calls" }, { isFromCheck: true });
};

/** @param {Props} props */
export function Report({ state, t, act }) {
  const report = reportOf(state);
  if (!report) return null;
  const board = shownBoard(state);
  const lesson = shows(state, "modes") && board?.lesson;
  return (
    <div class="group">
      {report.error && <Alert>{report.error.message}</Alert>}
      {report.boards.length > 1 && (
        <Select
          label={t.report.boards({
            count: grouped(report.boards.length + report.moreBoards),
            wrong: grouped(report.wrongBoards),
          })}
          value={state.check.boardIndex}
          options={report.boards.map(({ number, rows, cols, verdict }, index) => [
            index,
            t.report.board({ number, rows, cols, verdict: t.report[verdict] }),
          ])}
          onChoose={(index) => act(chooseBoard(index))}
        />
      )}
      {board?.advice && <p class="advice">{board.advice}</p>}
      {lesson && <Button label={t.report.lesson} kind="primary" onClick={() => act(openLesson(lesson))} />}
      {board && board.findings.length > 0 && (
        <ol class="findings" aria-label={t.report.findings}>
          {board.findings.map(({ message }, index) => (
            <li key={index}>
              <button
                type="button"
                aria-pressed={index === state.check.finding}
                onClick={() => act(chooseFinding(index))}
              >
                {message}
              </button>
            </li>
          ))}
        </ol>
      )}
      {board && board.moreFindings > 0 && <p class="note">{t.report.more({ count: grouped(board.moreFindings) })}</p>}
      {report.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </div>
  );
}
