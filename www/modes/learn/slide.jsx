// The lesson as a slide: beside the board and its sentence, only the code, the top of the stack and a thin transport.

/** @import { Props } from "../../state.js" */
import { FullScreen } from "../../ui/full-screen.jsx";
import { Trace } from "./code.jsx";
import { Scrubber, StepButtons } from "./transport.jsx";

const CALLS_SHOWN = 3;

/** @param {Props} props */
export const Slide = (props) => (
  <>
    {props.state.host.isStandalone && <h1 class="unseen">{props.t.title}</h1>}
    <Trace {...props} calls={CALLS_SHOWN} />
    <div class="row transport">
      <StepButtons {...props} />
      <Scrubber {...props} />
      {document.fullscreenEnabled && <FullScreen {...props} iconOnly />}
    </div>
  </>
);
