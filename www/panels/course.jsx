// A course's conventions: its preset, its input line and its order of the quadrants.

/** @import { Props } from "../ui/props.js" */
import * as core from "../core.js";
import { presetOf, tilingOf } from "../state/scene.js";
import { configure } from "../state/settings.js";
import { Field, Select } from "../ui/field.jsx";
import { PresetSelect } from "../ui/preset-select.jsx";

/** @param {Props} props */
export function CoursePanel(props) {
  const { state, t, act } = props;
  /** @param {string} text */
  function takeInput(text) {
    const [k, row, col] = core.readInputLine(text, state.preset);
    act(configure({ k, row, col }));
  }
  /** @param {string} order */
  const inWords = (order) =>
    order
      .split(",")
      .map((name) => t(`corner.${name}`))
      .join(" → ");
  return (
    <>
      <PresetSelect {...props} />
      <Field
        label={t("course.input", { form: presetOf(state).fields.join(" ") })}
        value={core.inputLine(tilingOf(state))}
        take={takeInput}
        t={t}
      />
      <Select
        label={t("course.order")}
        value={state.order}
        options={core.vocabulary.orders.map((order) => [order, inWords(order)])}
        onChoose={(order) => act(configure({ order }))}
      />
    </>
  );
}
