// The student's output and input, and the report under them.

/** @import { Props } from "../../state.js" */
import { Colours } from "../../settings/colours.jsx";
import { presetOptions } from "../../settings/course.jsx";
import { More } from "../../settings/more.jsx";
import { Zoom } from "../../settings/zoom.jsx";
import { courseOf } from "../../state.js";
import { Field, Select } from "../../ui/field.jsx";
import { Output } from "./output.jsx";
import { Report } from "./report.jsx";
import { ANY, checkingPreset, choosePreset, withCheck } from "./state.js";

/** @param {Props} props */
export function Panel(props) {
  const { state, t, act } = props;
  const { input, result } = state.check;
  const preset = checkingPreset(state);
  return (
    <>
      <Output {...props} />
      <div class="row end">
        <Field
          {...props}
          name="check-input"
          label={t.check.input}
          value={input}
          placeholder={preset === ANY ? t.check.asTyped : courseOf(state).fields.join(" ")}
          take={(input) => (state) => withCheck(state, { input })}
          problem={result?.badInput}
          kind="half"
        />
        <Select
          label={t.course.preset}
          value={preset}
          options={[[ANY, t.check.anyCourse], ...presetOptions(t)]}
          onChoose={(preset) => act(choosePreset(preset))}
          kind="half"
        />
      </div>
      <Report {...props} />
      <Zoom {...props} />
      <More {...props} title={t.more.settings}>
        <Colours {...props} />
      </More>
    </>
  );
}
