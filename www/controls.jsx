// Which panels each mode has, and in what order.

/** @import { Props } from "./ui/props.js" */
import { keyHelp } from "./i18n/narration.js";
import { BoardSettings } from "./panels/board-settings.jsx";
import { CheckPanel } from "./panels/check.jsx";
import { CodePanel } from "./panels/code.jsx";
import { ColoursPanel } from "./panels/colours.jsx";
import { CoursePanel } from "./panels/course.jsx";
import { LessonPanel } from "./panels/lesson.jsx";
import { PracticePanel } from "./panels/practice.jsx";
import { ProofPanel } from "./panels/proof.jsx";
import { ReportPanel } from "./panels/report.jsx";
import { ViewPanel } from "./panels/view.jsx";
import { shows } from "./state/state.js";
import { Fold } from "./ui/fold.jsx";

/** A mode's own controls come first. What it seldom needs is folded away. @param {Props & {isWide: boolean}} props */
export function Controls(props) {
  const { state, t, isWide } = props;
  const hasBoard = shows(state, "size") || shows(state, "position");
  const board = hasBoard && <BoardSettings {...props} />;
  const [view, colours] = shows(state, "view")
    ? [<ViewPanel {...props} key="view" />, <ColoursPanel {...props} key="colours" />]
    : [];
  const course = shows(state, "position") && <CoursePanel {...props} />;
  const more = (/** @type {import("preact").ComponentChildren} */ content) =>
    (hasBoard || view) && (
      <Fold title={t(state.mode === "explore" || state.mode === "check" ? "more" : "more.board")}>
        {content}
        <p class="note">{keyHelp(state, t)}</p>
      </Fold>
    );
  if (state.mode === "explore")
    return (
      <>
        {board}
        {view}
        {colours}
        {more(course)}
      </>
    );
  if (state.mode === "check")
    return (
      <>
        <CheckPanel {...props} />
        <ReportPanel {...props} />
        {view}
        {more(colours)}
      </>
    );
  const rest = (
    <>
      {view}
      {more(
        <>
          {board}
          {colours}
          {course}
        </>,
      )}
    </>
  );
  if (state.mode === "practice")
    return (
      <>
        <PracticePanel {...props} />
        {rest}
      </>
    );
  return (
    <>
      <LessonPanel {...props} />
      <Fold title={t("code.title")} open={isWide}>
        <CodePanel {...props} />
      </Fold>
      <Fold title={t("proof.title")}>
        <ProofPanel {...props} />
      </Fold>
      {rest}
    </>
  );
}
