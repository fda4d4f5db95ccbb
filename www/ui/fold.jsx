// Details that fold away. They cost nothing while they are folded.

/** @import { Props } from "../state.js" */

/** @param {Props & {name: string, title: string, startsOpen?: boolean, children: import("preact").ComponentChildren}} props */
export function Fold({ state, act, name, title, startsOpen = false, children }) {
  const isOpen = state.folds[name] ?? startsOpen;
  /** The state opens and closes it, so that it never shows open and empty. @param {MouseEvent} event */
  function toggle(event) {
    event.preventDefault();
    act((state) => ({ ...state, folds: { ...state.folds, [name]: !(state.folds[name] ?? startsOpen) } }));
  }
  return (
    <details open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, and its keys fire this click */}
      <summary onClick={toggle}>{title}</summary>
      {isOpen && <div class="controls">{children}</div>}
    </details>
  );
}
