// Takes a student's output: typed, pasted, dropped or picked.

/** @import { Props } from "../../state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { vocabulary } from "../../core.js";
import { grouped, reasonFor, refusalOf } from "../../i18n/index.js";
import { Colours } from "../../settings/colours.jsx";
import { PresetSelect } from "../../settings/course.jsx";
import { More } from "../../settings/more.jsx";
import { Zoom } from "../../settings/zoom.jsx";
import { courseOf } from "../../state.js";
import { Button } from "../../ui/button.jsx";
import { Alert, Field } from "../../ui/field.jsx";
import { Fold } from "../../ui/fold.jsx";
import { LONG_TEXT, startOf } from "../../ui/handover.jsx";
import { Report } from "./report.jsx";
import { fail, giveOutput, MAX_KEPT_TEXT, tooLarge, withCheck } from "./state.js";

/** @param {File} file @param {Props["act"]} act */
export function readFile(file, act) {
  const { name } = file;
  const refusal = tooLarge(file.size);
  if (refusal) return act(fail(name, refusal));
  const reader = new FileReader();
  reader.onload = () => act(giveOutput(String(reader.result), name));
  reader.onerror = () =>
    act(
      fail(
        name,
        refusalOf("cannot-read", (t) => t.check.cannotOpen({ file: name })),
      ),
    );
  reader.readAsText(file);
}

/** @param {Props} props */
export function Panel(props) {
  const { state, t } = props;
  const { input, result } = state.check;
  return (
    <>
      <div class="group">
        <Output {...props} />
        <Fold {...props} name="input" title={t.check.about} startsOpen={input !== ""}>
          <PresetSelect {...props} />
          <Field
            {...props}
            name="check-input"
            label={t.check.input({ form: courseOf(state).fields.join(" ") })}
            value={input}
            take={(input) => (state) => withCheck(state, { input })}
            problem={result?.badInput}
          />
        </Fold>
      </div>
      <Report {...props} />
      <Zoom {...props} />
      <More {...props} title={t.more.settings}>
        <Colours {...props} />
      </More>
    </>
  );
}

/** @param {Props} props */
function Output({ state, t, act }) {
  const { text, file, failure } = state.check;
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isLong = text.length > LONG_TEXT;
  // The box is written only when the text came from elsewhere, which keeps the caret and the browser's undo.
  useLayoutEffect(() => {
    const shown = isLong ? startOf(text) : text;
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
    <>
      <label class="field">
        <span>{file ? t.check.file({ file }) : t.check.output}</span>
        <textarea
          ref={box}
          rows={text ? 4 : 7}
          wrap="off"
          spellcheck={false}
          readOnly={isLong}
          placeholder={t.check.placeholder}
          onPaste={paste}
          onInput={(event) => act(giveOutput(event.currentTarget.value))}
        />
      </label>
      {isLong && !failure && <p class="note">{t.check.long({ count: grouped(text.length) })}</p>}
      {text.length > MAX_KEPT_TEXT && <p class="note">{t.check.notKept}</p>}
      {failure && <Alert>{reasonFor(failure.reason, t)}</Alert>}
      <div class="row fill">
        <Button label={t.check.pick} onClick={() => picker.current?.click()} />
        {text || file ? (
          <Button label={t.check.clear} once onClick={() => act(giveOutput(""))} />
        ) : (
          <Button label={t.check.example} once onClick={() => act(giveOutput(vocabulary.example))} />
        )}
        {failure && text && <Button label={t.check.again} onClick={() => act(giveOutput(text, file))} />}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) readFile(currentTarget.files[0], act);
          // The same file, saved again after a fix, has to count as a new choice.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
