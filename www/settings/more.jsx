// The fold for what a mode seldom needs.

/** @import { Words } from "../i18n/index.js" */
/** @import { Props, State } from "../state.js" */
import { isOnRectangle, shows } from "../state.js";
import { Fold } from "../ui/fold.jsx";
import { BoardSettings } from "./board.jsx";
import { Colours } from "./colours.jsx";
import { Course } from "./course.jsx";
import { Zoom } from "./zoom.jsx";

/** @param {State} state @param {Words} t */
export const keyHelp = (state, t) => t.keys[state.mode] + t.sentenceGap + t.keys.view;

/** @param {Props & {title: string, children: import("preact").ComponentChildren}} props */
export function More(props) {
  const { state, t, children } = props;
  if (!shows(state, "size") && !shows(state, "position") && !shows(state, "view")) return null;
  return (
    <Fold {...props} name={`more-${state.mode}`}>
      {children}
      <p class="note">{keyHelp(state, t)}</p>
    </Fold>
  );
}

/**
 * For a mode whose own controls come first: the zoom, and all other settings folded away.
 * @param {Props & {children?: import("preact").ComponentChildren}} props `children` are the mode's own folds
 */
export const FoldedSettings = ({ children, ...props }) => (
  <>
    <Zoom {...props} />
    {children}
    <More {...props} title={props.t.more.board}>
      {!isOnRectangle(props.state) && <BoardSettings {...props} />}
      <Colours {...props} />
      <Course {...props} />
    </More>
  </>
);
