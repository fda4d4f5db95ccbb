// The size of the board, and the place of its special square.

/** @import { Props } from "../ui/props.js" */
import * as core from "../core.js";
import { grouped } from "../i18n/index.js";
import { coordinatesOf, presetOf, tilingOf } from "../state/scene.js";
import { placeAtRandom, placeSpecial, resize } from "../state/settings.js";
import { shows } from "../state/state.js";
import { reveal } from "../state/view.js";
import { Button } from "../ui/button.jsx";
import { Field } from "../ui/field.jsx";

/** @param {Props} props */
export const BoardSettings = (props) => (
  <>
    {shows(props.state, "size") && <Size {...props} />}
    {shows(props.state, "position") && <Position {...props} />}
  </>
);

/** @param {Props} props */
function Size({ state, t, act }) {
  const size = t("size.facts", { side: 2 ** state.k, count: grouped(core.levels(tilingOf(state))[state.k - 1].total) });
  return (
    <div class="group">
      <div class="row spread" aria-hidden="true">
        <strong class="k">k = {state.k}</strong>
        <span class="facts">{size}</span>
      </div>
      <input
        type="range"
        min="1"
        max={core.vocabulary.maxK}
        value={state.k}
        aria-label={t("size.label")}
        aria-valuetext={`k = ${state.k}, ${size}`}
        onInput={(event) => act(resize(event.currentTarget.valueAsNumber))}
      />
    </div>
  );
}

/** @param {Props} props */
function Position({ state, t, act }) {
  const [{ axes, base }, side] = [presetOf(state), 2 ** state.k];
  /** @param {number} axis @param {string} text */
  function take(axis, text) {
    const value = core.readCoordinate(t(`axis.${axes[axis]}.inline`), text, side, base);
    act((state) => {
      const values = coordinatesOf(state, state);
      values[axis] = value;
      const cell = core.cellAt(state.preset, side, values[0], values[1]);
      return reveal(cell)(placeSpecial(cell)(state));
    });
  }
  return (
    <fieldset class="row end" aria-label={t("position.label")}>
      {[...coordinatesOf(state, state)].map((value, axis) => (
        <Field
          key={axes[axis]}
          label={t(`axis.${axes[axis]}`)}
          value={String(value)}
          take={(text) => take(axis, text)}
          t={t}
          kind="short"
          numeric
        />
      ))}
      <Button label={t("position.random")} icon="random" onClick={() => act(placeAtRandom)} />
    </fieldset>
  );
}
