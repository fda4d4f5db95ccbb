// Takes a student's output: typed, pasted, dropped or picked.

/** @import { Props } from "../ui/props.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import * as core from "../core.js";
import { grouped } from "../i18n/index.js";
import { giveInput, giveOutput, refuse, tooLarge } from "../state/check.js";
import { presetOf } from "../state/scene.js";
import { Button } from "../ui/button.jsx";
import { Field } from "../ui/field.jsx";
import { Fold } from "../ui/fold.jsx";
import { LONG_TEXT } from "../ui/handover.jsx";
import { PresetSelect } from "../ui/preset-select.jsx";

/** @param {File | undefined} file @param {Props["act"]} act */
function readFile(file, act) {
  if (!file) return;
  const refusal = tooLarge(file.size);
  if (refusal) return act(refuse(refusal));
  const reader = new FileReader();
  reader.onload = () => act(giveOutput(String(reader.result), file.name));
  reader.onerror = () => act(refuse(core.message("check.cannot-open", { file: file.name })));
  reader.readAsText(file);
}

/** Handlers that let a file be dropped anywhere on the element. @param {Props["act"]} act */
export const dropFile = (act) => ({
  /** @param {DragEvent} event */
  onDragOver: (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  /** @param {DragEvent} event */
  onDrop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    readFile(event.dataTransfer.files[0], act);
  },
});

/** @param {Props} props */
export function CheckPanel(props) {
  const { state, t, act } = props;
  const { text, file, input, refusal } = state.check;
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isLong = text.length > LONG_TEXT;
  // The box is written only when the text came from elsewhere, which keeps the caret and the browser's undo.
  useLayoutEffect(() => {
    const shown = isLong ? text.slice(0, 2000) : text;
    if (box.current && box.current.value !== shown) box.current.value = shown;
  }, [text, isLong]);

  /** Long text never enters the box, where laying it out would freeze the page. @param {ClipboardEvent} event */
  function paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!box.current || !pasted || (pasted.length <= LONG_TEXT && !isLong)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current;
    act(giveOutput(isLong ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)));
  }

  return (
    <div class="group">
      <label class="field">
        <span>{file ? t("check.file", { file }) : t("check.output")}</span>
        <textarea
          ref={box}
          rows={text ? 4 : 7}
          wrap="off"
          spellcheck={false}
          readOnly={isLong}
          placeholder={t("check.placeholder")}
          onPaste={paste}
          onInput={(event) => act(giveOutput(event.currentTarget.value))}
        />
      </label>
      {isLong && <p class="note">{t("check.long", { count: grouped(text.length) })}</p>}
      {refusal && (
        <p class="error" role="alert">
          {t(refusal)}
        </p>
      )}
      <div class="row fill">
        <Button label={t("check.pick")} onClick={() => picker.current?.click()} />
        {text ? (
          <Button label={t("check.clear")} onClick={() => act(giveOutput(""))} />
        ) : (
          <Button label={t("check.example")} onClick={() => act(giveOutput(core.exampleOutput()))} />
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          readFile(currentTarget.files?.[0], act);
          // The same file, saved again after a fix, has to count as a new choice.
          currentTarget.value = "";
        }}
      />
      <Fold title={t("check.about")} open={input !== ""}>
        <PresetSelect {...props} />
        <Field
          label={t("check.input", { form: presetOf(state).fields.join(" ") })}
          value={input}
          take={(input) => act(giveInput(input))}
          t={t}
        />
      </Fold>
    </div>
  );
}
