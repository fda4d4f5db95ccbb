// The pseudocode with its current line, and the call stack.

/** @import { Props } from "../../state.js" */
import { courseOf } from "../../state.js";
import { lessonOf } from "./state.js";

/** Each quadrant's origin, as the textbook writes it. */
const ORIGINS = { tl: "tr,   tc,  ", tr: "tr,   tc+s,", bl: "tr+s, tc,  ", br: "tr+s, tc+s," };
const IDEAS = /** @type {const} */ (["base", "split", "find", "lay", "mark"]);

/** @param {Props} props */
export function Code({ state, t }) {
  const { call, callers, phase, quadrant } = lessonOf(state);
  const { base } = courseOf(state);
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
  return (
    <div class="trace">
      <ol class="code" aria-label={t.code.label}>
        {lines.map(([name, text]) => (
          <li key={name} aria-current={running.includes(name) ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
      <table class="stack">
        <caption>{t.code.stack[state.walk]}</caption>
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
          {[...callers, call].reverse().map(({ origin, special, size }, index) => (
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
    </div>
  );
}
