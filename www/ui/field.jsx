// Labelled fields.

/** @import { Refusal } from "../../build/tromino.js" */
/** @import { Change, Props } from "../state.js" */
import { reasonFor } from "../i18n/index.js";
import { rootOf } from "./button.jsx";
import { finishTyping, type } from "./draft.js";

/** @param {{children: import("preact").ComponentChildren}} props */
export const Alert = ({ children }) => (
  <p class="error" role="alert">
    {children}
  </p>
);

/** A reason that appeared under a held button would move it, and lose the click. @param {FocusEvent} blur @param {() => void} finish */
function afterPress(blur, finish) {
  if (rootOf(blur).querySelector(":active")) addEventListener("mouseup", finish, { once: true, capture: true });
  else finish();
}

/**
 * @typedef {object} FieldProps
 * @property {string} name unique among the fields
 * @property {string} label
 * @property {string} value
 * @property {(text: string) => Change} take the change throws a refusal for a bad text
 * @property {Refusal | null} [problem] what is wrong with a value that was taken
 * @property {boolean} [numeric]
 * @property {string} [kind]
 * @property {string} [placeholder]
 */

/** @param {Props & FieldProps} props */
export function Field({ state, act, t, name, label, value, take, problem, numeric, kind = "", placeholder }) {
  const draft = state.draft?.field === name ? state.draft : null;
  // More typing cannot mend a bad number, but any other text may be only half typed.
  const isHalfTyped = draft?.before && !(numeric && draft.text.trim());
  const shownProblem = isHalfTyped ? null : (draft?.problem ?? problem);
  return (
    <>
      <label class={`field ${kind}`}>
        <span>{label}</span>
        <input
          type="text"
          inputMode={numeric ? "numeric" : undefined}
          autocomplete="off"
          spellcheck={false}
          placeholder={placeholder}
          value={draft?.text ?? value}
          aria-invalid={shownProblem ? true : undefined}
          onInput={({ currentTarget: { value } }) => act(type(name, value, take(value)))}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && act(finishTyping(name))}
          onBlur={(event) => afterPress(event, () => act(finishTyping(name)))}
        />
      </label>
      {shownProblem && <Alert>{reasonFor(shownProblem, t)}</Alert>}
    </>
  );
}

/**
 * @template T
 * @param {{label: string, value: T, options: [value: T, text: string][], onChoose: (value: T) => void, kind?: string}} props
 */
export const Select = ({ label, value, options, onChoose, kind = "" }) => (
  <label class={`field ${kind}`}>
    <span>{label}</span>
    <select value={String(value)} onChange={(event) => onChoose(options[event.currentTarget.selectedIndex][0])}>
      {options.map(([value, text]) => (
        <option key={String(value)} value={String(value)}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/** @param {{label: string, isOn: boolean, onChange: (isOn: boolean) => void}} props */
export const Tick = ({ label, isOn, onChange }) => (
  <label class="tick">
    <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
    {label}
  </label>
);
