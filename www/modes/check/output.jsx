// Takes a student's output: typed, pasted, dropped or picked. It shows with line numbers, and the board's lines marked.

/** @import { CheckedBoard } from "../../../build/tromino.js" */
/** @import { Props } from "../../state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { vocabulary } from "../../core.js";
import { grouped, reasonFor } from "../../i18n/index.js";
import { Button } from "../../ui/button.jsx";
import { Alert } from "../../ui/field.jsx";
import { LONG_TEXT, startOf } from "../../ui/handover.jsx";
import { takePicked } from "./files.js";
import { giveOutput, MAX_KEPT_TEXT, shownBoard } from "./state.js";

/** @param {Props} props */
export function Output(props) {
  const { state, t, act } = props;
  const { text, file, failure } = state.check;
  const board = shownBoard(state);
  return (
    <div class="group">
      <div class="row spread">
        <label class="label" for="output">
          {file ? t.check.file({ file }) : t.check.output}
        </label>
        {board && <span class="label read-lines">{linesInWords(board, t)}</span>}
      </div>
      <NumberedText {...props} board={board} />
      {text.length > LONG_TEXT && !failure && <p class="note">{t.check.long({ count: grouped(text.length) })}</p>}
      {text.length > MAX_KEPT_TEXT && <p class="note">{t.check.notKept}</p>}
      {failure && <Alert>{reasonFor(failure.reason, t)}</Alert>}
      <div class="row fill">
        <Picker label={t.check.pick} act={act} />
        {text || file ? (
          <Button label={t.check.clear} once onClick={() => act(giveOutput(""))} />
        ) : (
          <Button label={t.check.example} once onClick={() => act(giveOutput(vocabulary.example))} />
        )}
        {failure && text && <Button label={t.check.again} onClick={() => act(giveOutput(text, file))} />}
      </div>
    </div>
  );
}

/** @param {{label: string, act: Props["act"], isForFolder?: boolean}} props */
export function Picker({ label, act, isForFolder = false }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  function pick() {
    if (!picker.current) return;
    picker.current.webkitdirectory = isForFolder;
    picker.current.click();
  }
  return (
    <>
      <Button label={label} onClick={pick} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) takePicked(currentTarget.files, act);
          // The same file, saved again after a fix, has to count as a new choice.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** @param {CheckedBoard} board @param {Props["t"]} t */
const linesInWords = ({ line, lastLine }, t) =>
  line === lastLine ? t.check.boardLine({ line }) : t.check.boardLines({ line, lastLine });

/** The numbers from `first` to `last`, a line each. @param {number} first @param {number} last */
const lineNumbers = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index).join("\n");

/** The numbers and the mark lie behind the text box, and scroll with it. @param {Props & {board: CheckedBoard | undefined}} props */
function NumberedText({ state, t, act, board }) {
  const { text, file } = state.check;
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const backdrop = useRef(/** @type {HTMLDivElement | null} */ (null));
  const mark = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isLong = text.length > LONG_TEXT;
  const shown = isLong ? startOf(text) : text;
  const count = shown ? shown.split(/\r\n|\r|\n/).length : 0;
  const first = Math.min(board?.line ?? Infinity, count + 1);
  const last = Math.min(board?.lastLine ?? Infinity, count);

  // The box is written only when the text came from elsewhere, which keeps the caret and the browser's undo.
  useLayoutEffect(() => {
    if (box.current && box.current.value !== shown) box.current.value = shown;
  }, [shown]);
  useLayoutEffect(() => {
    if (board && mark.current && !box.current?.matches(":focus")) box.current?.scrollTo(0, mark.current.offsetTop - 8);
  }, [first, file]);
  // A paste scrolls the box before its lines have their numbers, so the numbers catch up once they are there.
  const alignNumbers = () => backdrop.current?.scrollTo(0, box.current?.scrollTop ?? 0);
  useLayoutEffect(alignNumbers, [count]);

  /** Long text never enters the box, where laying it out would freeze the page. @param {ClipboardEvent} event */
  function paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!box.current || !pasted || (pasted.length <= LONG_TEXT && !isLong)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current;
    act(giveOutput(isLong ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)));
  }

  return (
    <div class="numbered" style={{ "--digits": String(count).length }}>
      <div class="line-numbers" ref={backdrop} aria-hidden="true">
        <div>{lineNumbers(1, first - 1)}</div>
        <div class="read" ref={mark}>
          {lineNumbers(first, last)}
        </div>
        <div>{lineNumbers(last + 1, count)}</div>
      </div>
      <textarea
        id="output"
        ref={box}
        rows={text ? 4 : 7}
        wrap="off"
        spellcheck={false}
        readOnly={isLong}
        placeholder={t.check.placeholder}
        onPaste={paste}
        onInput={(event) => act(giveOutput(event.currentTarget.value))}
        onScroll={alignNumbers}
      />
    </div>
  );
}
