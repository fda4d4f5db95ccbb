// The choice of colours, and their legend.

/** @import { Props } from "../state.js" */
import { vocabulary } from "../core.js";
import { set, shows } from "../state.js";
import { Choice } from "../ui/button.jsx";
import { Shape } from "../ui/shape.jsx";

/** @param {Props} props */
export function Colours({ state, t, act }) {
  if (!shows(state, "view")) return null;
  const { colors, fills, shapes, ink } = state.view.legend;
  return (
    <div class="group">
      <span class="label" aria-hidden="true">
        {t.colors.label}
      </span>
      <Choice
        label={t.colors.label}
        value={state.colors}
        options={vocabulary.colors.map((value) => ({ value, content: t.colors[value] }))}
        onChoose={(colors) => act(set({ colors }))}
      />
      {colors === "shape" && (
        <ul class="legend shapes" aria-label={t.colors.legend}>
          {shapes.map(([shape, fill]) => (
            <li key={shape}>
              <Shape shape={shape} fill={fill} />
              {t.shape[shape]}
            </li>
          ))}
        </ul>
      )}
      {(colors === "three" || colors === "depth") && (
        <ul class="legend" aria-label={t.colors.legend}>
          {fills.map(([fill, label]) => (
            <li key={label} class="swatch" style={{ background: fill, color: ink }}>
              {label}
            </li>
          ))}
        </ul>
      )}
      {colors !== "shape" && <p class="note">{t.colors.note[colors]}</p>}
    </div>
  );
}
