// Details that fold away. They cost nothing while they are folded.

/** @import { Props } from "../state.js" */

/** @param {Props & {name: string, title: string, startsOpen?: boolean, children: import("preact").ComponentChildren}} props */
export function Fold({ state, act, name, title, startsOpen = false, children }) {
  const isOpen = state.folds[name] ?? startsOpen;
  /** @param {boolean} open */
  const toggle = (open) => act((state) => ({ ...state, folds: { ...state.folds, [name]: open } }));
  return (
    <details open={isOpen} onToggle={({ currentTarget: { open } }) => open !== isOpen && toggle(open)}>
      <summary>{title}</summary>
      {isOpen && <div class="controls">{children}</div>}
    </details>
  );
}
