// The choice of colours, and their legend.

/** @import { Props } from "../ui/props.js" */
import * as core from "../core.js";
import { sceneOf } from "../state/scene.js";
import { configure } from "../state/settings.js";
import { Choice } from "../ui/button.jsx";
import { Shape } from "../ui/shape.jsx";

/** @param {Props} props */
export function ColoursPanel({ state, t, act, context }) {
  const { colors, fills, ink } = core.palette(sceneOf(state, context.dark));
  /** @param {string} fill @param {number} index */
  const entry = (fill, index) =>
    colors === "shape" ? (
      <li key={fill}>
        <Shape shape={index} fill={fill} />
        {t(`shape.${core.vocabulary.shapes[index].name}`)}
      </li>
    ) : (
      <li key={fill} class="swatch" style={{ background: fill, color: ink }}>
        {colors === "depth" ? index + 1 : core.vocabulary.colourNames[index]}
      </li>
    );
  return (
    <div class="group">
      <span class="label" aria-hidden="true">
        {t("colors")}
      </span>
      <Choice
        label={t("colors")}
        value={state.colors}
        options={core.vocabulary.colors.map((value) => ({ value, content: t(`colors.${value}`) }))}
        onChoose={(colors) => act(configure({ colors }))}
      />
      {colors !== "none" && (
        <ul class={`legend ${colors === "shape" ? "shapes" : ""}`} aria-label={t("colors.legend")}>
          {fills.map(entry)}
        </ul>
      )}
      {colors !== "shape" && <p class="note">{t(`colors.${colors}.note`)}</p>}
    </div>
  );
}
