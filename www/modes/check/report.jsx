// What the checker found: the cautions or the diagnosis first, and then the cells at fault.

/** @import { CheckedBoard, LessonStep, Quadrant } from "../../../build/tromino.js" */
/** @import { Change, Props } from "../../state.js" */
import { zoomTo } from "../../board/camera.js";
import { grouped } from "../../i18n/index.js";
import { reportPage } from "../../share/paper.js";
import { shows } from "../../state.js";
import { Button } from "../../ui/button.jsx";
import { Alert, Select } from "../../ui/field.jsx";
import { Fold } from "../../ui/fold.jsx";
import { Copyable, openToPrint } from "../../ui/handover.jsx";
import { withLearn } from "../learn/state.js";
import { Slips } from "./slips.jsx";
import { chooseBoard, chooseFinding, shownBoard } from "./state.js";

const CAUTION_STYLES = { "repeated-labels": "advice caution", "assumed-input": "advice", "position-unchecked": "note" };

/** @param {LessonStep} lesson @returns {Change} */
const openLesson = (lesson) => (state) => {
  const order = /** @type {Quadrant[]} */ (lesson.order.split(","));
  return withLearn({ ...state, ...lesson, order, mode: "learn", walk: "calls" }, { isFromCheck: true });
};

/** @type {Change} */
function showDeparture(state) {
  const departure = shownBoard(state)?.departure;
  return departure ? zoomTo(departure.cells.map(([row, col]) => ({ row, col })))(state) : state;
}

/** @param {Props} props */
export function Report(props) {
  const { state, t, act, latest } = props;
  if (!state.check.result) return null;
  const { report, presentation } = state.check.result.checked;
  const { boards, moreBoards, wrongBoards } = report;
  const { boardIndex } = state.check;
  const board = shownBoard(state);
  return (
    <div class="group report">
      {report.error && <Alert>{report.error.message}</Alert>}
      {board && boards.length > 1 && (
        <>
          <Select
            label={t.report.boards({ count: grouped(boards.length + moreBoards), wrong: grouped(wrongBoards) })}
            value={boardIndex}
            options={boards.map(({ number, rows, cols, verdict }, index) => [
              index,
              t.report.board({ number, rows, cols, verdict: t.report[verdict] }),
            ])}
            onChoose={(index) => act(chooseBoard(index))}
          />
          <p>{board.summary}</p>
        </>
      )}
      {board?.cautions.map(({ code, message }) => (
        <p key={code} class={CAUTION_STYLES[code]}>
          {message}
        </p>
      ))}
      {board && <Slips {...props} slips={board.slips} listings={presentation.listings[boardIndex]} />}
      {board && <Diagnosis {...props} board={board} />}
      {board && <Findings {...props} board={board} />}
      {report.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Fold {...props} name="report-text" title={t.report.handOver}>
        <Copyable label={t.report.asText} text={presentation.text} t={t}>
          <Button label={t.export.print} once onClick={() => openToPrint(reportPage(latest()))} />
        </Copyable>
      </Fold>
      {state.host.isPrinting && <p class="on-paper">{presentation.text}</p>}
    </div>
  );
}

/** @param {Props & {board: CheckedBoard}} props */
function Diagnosis({ state, t, act, board: { likelyCause, advice, departure, lesson } }) {
  return (
    <>
      {advice && likelyCause !== "slip" && <p class="advice">{advice}</p>}
      {departure && (
        <button type="button" class="departure" onClick={() => act(showDeparture)}>
          <span>
            {departure.message}
            {t.sentenceGap}
            {t.report.departureMarks}
          </span>
        </button>
      )}
      {lesson && shows(state, "modes") && (
        <Button label={t.report.lesson} kind="primary" onClick={() => act(openLesson(lesson))} />
      )}
    </>
  );
}

/** @param {Props & {board: CheckedBoard}} props */
const Findings = ({ state, t, act, board: { findings, moreFindings } }) =>
  findings.length > 0 && (
    <>
      <ol class="findings" aria-label={t.report.findings}>
        {findings.map(({ message }, index) => (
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
      {moreFindings > 0 && <p class="note">{t.report.more({ count: grouped(moreFindings) })}</p>}
    </>
  );
