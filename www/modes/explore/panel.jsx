/** @import { Props } from "../../state.js" */
import { BoardSettings } from "../../settings/board.jsx";
import { Colours } from "../../settings/colours.jsx";
import { Course } from "../../settings/course.jsx";
import { More } from "../../settings/more.jsx";
import { Zoom } from "../../settings/zoom.jsx";
import { Resume } from "../practice/resume.jsx";

/** @param {Props} props */
export const Panel = (props) => (
  <>
    <BoardSettings {...props} />
    <Resume {...props} />
    <Zoom {...props} />
    <Colours {...props} />
    <More {...props} title={props.t.more.settings}>
      <Course {...props} />
    </More>
  </>
);
