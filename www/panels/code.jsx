// The pseudocode with its current line, and the call stack.

/** @import { Props } from "../ui/props.js" */
import { presetOf, stepOf } from "../state/scene.js";

/** Each quadrant's origin, as the textbook writes it. @type {Record<string, string>} */
const ORIGINS = { tl: "tr,   tc,  ", tr: "tr,   tc+s,", bl: "tr+s, tc,  ", br: "tr+s, tc+s," };

/** @param {Props} props */
export function CodePanel({ state, t }) {
  const { stack, phase, quadrant } = stepOf(state);
  const { base } = presetOf(state);
  const order = state.order.split(",");
  /** Each line, after its name. */
  const lines = [
    ["heading", "cover(tr, tc, dr, dc, size):"],
    ...["base", "split", "find", "lay", "mark"].map((idea) => [idea, t(`code.${idea}`)]),
    ...order.map((name) => [name, `cover(${ORIGINS[name]} …, s)  // ${t(`corner.${name}`)}`]),
    ["return", "return"],
  ];
  const entered = quadrant && state.walk === "levels" ? order : [quadrant ?? "heading"];
  const running = phase === "enter" ? entered : [stack.at(-1)?.size === 2 ? "base" : phase];
  return (
    <div class="trace">
      <ol class="code" aria-label={t("code.label")}>
        {lines.map(([name, text]) => (
          <li key={name} aria-current={running.includes(name) ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
      <table class="stack">
        <caption>{t(`code.stack.${state.walk}`)}</caption>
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
          {[...stack].reverse().map(({ origin, special, size }, index) => (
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
