// Takes the panel's place for a while, and takes the focus with it.

/** @import { Props } from "../state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { set } from "../state.js";
import { Button } from "./button.jsx";

/** @param {Props & {title: string, children: import("preact").ComponentChildren}} props */
export function Drawer({ title, t, act, children }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest(".panel")?.scrollTo(0, 0);
  }, []);
  return (
    <div class="controls">
      <div class="row">
        <strong class="heading" ref={heading} tabIndex={-1}>
          {title}
        </strong>
        <Button label={t.close} icon="close" iconOnly kind="quiet" onClick={() => act(set({ drawer: null }))} />
      </div>
      {children}
    </div>
  );
}
