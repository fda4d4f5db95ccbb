// Gives the element the whole screen, and takes it back.

/** @import { Props } from "../state.js" */
import { Button, handKeysToBoard, rootOf } from "./button.jsx";

/** @param {Props & {kind?: string, iconOnly?: boolean}} props */
export function FullScreen({ state, t, kind, iconOnly }) {
  const { isFullScreen } = state.host;
  /** @param {MouseEvent} event */
  function toggle(event) {
    // A refusal leaves the page as it was, which the person can see.
    (isFullScreen ? document.exitFullscreen() : rootOf(event).host.requestFullscreen()).catch(() => {});
    handKeysToBoard(event);
  }
  const label = isFullScreen ? t.fullscreen.leave : t.fullscreen.enter;
  return <Button label={label} icon="fullscreen" iconOnly={iconOnly} kind={kind} once onClick={toggle} />;
}
