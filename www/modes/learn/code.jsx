// The pseudocode with its current line, and the call stack.

/** @import { Props } from "../../state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { courseOf, isSlide } from "../../state.js";
import { lessonOf } from "./state.js";

/** Each quadrant's origin, as the textbook writes it. */
const ORIGINS = { tl: "tr,   tc,  ", tr: "tr,   tc+s,", bl: "tr+s, tc,  ", br: "tr+s, tc+s," };
const IDEAS = /** @type {const} */ (["base", "split", "find", "lay", "mark"]);

/** @param {Props} props */
export function Code({ state, t }) {
  const { call, phase, quadrant } = lessonOf(state);
  /** Each line, after its name. */
  const lines = [
    ["heading", "cover(tr, tc, dr, dc, size):"],
    ...IDEAS.map((idea) => [idea, t.code[idea]]),
    ...state.order.map((name) => [name, `cover(${ORIGINS[name]} …, s)  // ${t.corner[name]}`]),
    ["return", "return"],
  ];
  const entered = quadrant && state.walk === "levels" ? state.order : [quadrant ?? "heading"];
  /** @type {string[]} */
  const running = phase === "enter" ? entered : [call.size === 2 ? "base" : phase];
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  // In a small slide the code scrolls. `scrollIntoView` would move the host's page too.
  useLayoutEffect(() => {
    const line = list.current?.querySelector("[aria-current]");
    if (isSlide(state) && line instanceof HTMLElement) list.current?.scrollTo(0, line.offsetTop - line.offsetHeight);
  }, [String(running), state.host]);
  return (
    <ol class="code" ref={list} aria-label={t.code.label} tabIndex={isSlide(state) ? 0 : undefined}>
      {lines.map(([name, text]) => (
        <li key={name} aria-current={running.includes(name) ? "step" : undefined}>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** @param {Props & {calls?: number}} props `calls` is how many of the innermost to show */
export function Stack({ state, t, calls }) {
  const { call, callers } = lessonOf(state);
  const { base, axes } = courseOf(state);
  return (
    <table class="stack">
      <caption>
        {t.code.stack[state.walk]}
        {axes[0] === "x" && t.code.notXy}
      </caption>
      <thead>
        <tr>
          {["tr", "tc", "dr", "dc", "size"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...callers, call]
          .reverse()
          .slice(0, calls)
          .map(({ origin, special, size }, index) => (
            <tr key={size} aria-current={index === 0 ? "step" : undefined}>
              <td>{origin.row + base}</td>
              <td>{origin.col + base}</td>
              <td>{special.row + base}</td>
              <td>{special.col + base}</td>
              <td>{size}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
