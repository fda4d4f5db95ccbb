// What the checker found.

/** @import { Props } from "../ui/props.js" */
import { grouped } from "../i18n/index.js";
import { chooseBoard, chooseFinding } from "../state/check.js";
import { configure } from "../state/settings.js";
import { shows } from "../state/state.js";
import { Button, handKeysToBoard } from "../ui/button.jsx";
import { Select } from "../ui/field.jsx";

/** @param {Props} props */
export function ReportPanel({ state, t, act }) {
  const { report, boardIndex, finding: chosen } = state.check;
  if (!report) return null;
  const board = report.boards.at(boardIndex);
  const lesson = shows(state, "modes") && board?.lesson;
  return (
    <div class="group">
      {report.error && (
        <p class="error" role="alert">
          {report.error.message}
        </p>
      )}
      {report.boards.length > 1 && (
        <Select
          label={t("report.boards", {
            count: grouped(report.boards.length + report.moreBoards),
            wrong: grouped(report.wrongBoards),
          })}
          value={String(boardIndex)}
          options={report.boards.map(({ number, rows, cols, verdict }, index) => [
            String(index),
            t("report.board", { number, rows, cols, verdict: `report.${verdict}` }),
          ])}
          onChoose={(index) => act(chooseBoard(Number(index)))}
        />
      )}
      {board?.advice && <p class="advice">{board.advice}</p>}
      {lesson && (
        <Button
          label={t("report.lesson")}
          kind="primary"
          onClick={(event) => {
            act(configure({ ...lesson, mode: "learn", walk: "calls" }));
            handKeysToBoard(event, { always: true });
          }}
        />
      )}
      {board && board.findings.length > 0 && (
        <ol class="findings" aria-label={t("report.findings")}>
          {board.findings.map((finding, index) => (
            <li key={finding}>
              <button type="button" aria-pressed={index === chosen} onClick={() => act(chooseFinding(index))}>
                {finding.message}
              </button>
            </li>
          ))}
        </ol>
      )}
      {board && board.moreFindings > 0 && (
        <p class="note">{t("report.more", { count: grouped(board.moreFindings) })}</p>
      )}
      {report.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </div>
  );
}
