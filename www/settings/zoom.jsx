// Zoom and pan by buttons, and what lies under the cursor.

/** @import { Change, Props } from "../state.js" */
/** @import { IconName } from "../ui/icon.jsx" */
import { cameraOf, fit, goToSpecial, maxZoom, moveCamera, pan, sideOf } from "../board/camera.js";
import { readout } from "../board/cursor.js";
import { set, shows } from "../state.js";
import { Button } from "../ui/button.jsx";

/** @param {Props} props */
export function Zoom({ state, t, act }) {
  if (!shows(state, "view")) return null;
  const { zoom } = cameraOf(state);
  /** @param {string} label @param {IconName} icon @param {Change} change */
  const button = (label, icon, change, disabled = false) => (
    <Button {...{ label, icon, disabled }} iconOnly onClick={() => act(change)} />
  );
  return (
    <fieldset class="group" aria-label={t.view.label}>
      <div class="row">
        <div class="joined">
          {button(t.view.out, "minus", moveCamera({ factor: 0.5 }), zoom === 1)}
          {button(t.view.in, "plus", moveCamera({ factor: 2 }), zoom >= maxZoom(sideOf(state)))}
          {button(t.view.fit, "fit", fit, zoom === 1)}
          {button(t.view.special, "target", goToSpecial, !state.view.special)}
        </div>
        {zoom > 1 && (
          <div class="joined">
            {button(t.view.left, "left", pan(0, -1))}
            {button(t.view.up, "up", pan(-1, 0))}
            {button(t.view.down, "down", pan(1, 0))}
            {button(t.view.right, "right", pan(0, 1))}
          </div>
        )}
        {state.camera && state.followed && <Button label={t.view.follow} onClick={() => act(set({ camera: null }))} />}
      </div>
      <p class="note readout">{readout(state, t) || t.cell.none}</p>
    </fieldset>
  );
}
