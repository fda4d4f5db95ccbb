// A course's conventions: its preset, its input line and its order of the quadrants.

/** @import { Words } from "../i18n/index.js" */
/** @import { Props } from "../state.js" */
import * as core from "../core.js";
import { courseOf, isOnRectangle, sceneOf, set, shows } from "../state.js";
import { Field, Select } from "../ui/field.jsx";

/** Reading order, down the columns, clockwise, and the quadrants of the plane. */
const COMMON_ORDERS = ["tl,tr,bl,br", "tl,bl,tr,br", "tl,tr,br,bl", "tr,tl,bl,br"];

/** @param {string[]} order */
const rarity = (order) =>
  COMMON_ORDERS.includes(String(order)) ? COMMON_ORDERS.indexOf(String(order)) : COMMON_ORDERS.length;

/** @param {Words} t @returns {[string, string][]} */
export function presetOptions(t) {
  /** @type {Record<string, string>} */
  const descriptions = t.preset;
  return core.vocabulary.presets.map(({ name }) => [name, `${descriptions[name]} (${name})`]);
}

/** @param {Props} props */
export const PresetSelect = ({ state, t, act }) => (
  <Select
    label={t.course.preset}
    value={courseOf(state).name}
    options={presetOptions(t)}
    onChoose={(preset) => act(set({ preset }))}
  />
);

/** @param {Props} props */
export function Course(props) {
  const { state, t, act } = props;
  if (!shows(state, "position")) return null;
  if (isOnRectangle(state)) return <PresetSelect {...props} />;
  const orders = [...core.vocabulary.orders].sort((a, b) => rarity(a) - rarity(b));
  return (
    <>
      <PresetSelect {...props} />
      <Field
        {...props}
        name="line"
        label={t.course.input({ form: courseOf(state).fields.join(" ") })}
        value={state.view.inputLine}
        take={(text) => (state) => ({ ...state, ...core.readBoard(sceneOf(state, "full"), "line", text) })}
      />
      <Select
        label={t.course.order}
        value={state.order}
        options={orders.map((order) => [order, order.map((name) => t.corner[name]).join(" → ")])}
        onChoose={(order) => act(set({ order }))}
      />
    </>
  );
}
