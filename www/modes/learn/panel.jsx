// The lesson's transport, with the code and the proof under it.

/** @import { Change, Props } from "../../state.js" */
/** @import { IconName } from "../../ui/icon.jsx" */
import { vocabulary } from "../../core.js";
import { grouped } from "../../i18n/index.js";
import { FoldedSettings } from "../../settings/more.jsx";
import { isWide, set } from "../../state.js";
import { Button, Choice, handKeysToBoard } from "../../ui/button.jsx";
import { Fold } from "../../ui/fold.jsx";
import { Code } from "./code.jsx";
import { Proof } from "./proof.jsx";
import { chooseWalk, goToStep, lessonOf, SPEEDS, stepBy, togglePlay, withLearn } from "./state.js";

/** @param {Props} props */
export function Panel(props) {
  const { state, t, act } = props;
  return (
    <>
      {state.learn.isFromCheck && (
        <Button label={t.lesson.toReport} icon="undo" onClick={() => act(set({ mode: "check" }))} />
      )}
      <Transport {...props} />
      <Fold {...props} name="code" title={t.code.title} startsOpen={isWide(state)}>
        <Code {...props} />
      </Fold>
      <Fold {...props} name="proof" title={t.proof.title}>
        <Proof {...props} />
      </Fold>
      <FoldedSettings {...props} />
    </>
  );
}

/** @param {Props} props */
function Transport({ state, t, act }) {
  const { lastStep } = lessonOf(state);
  const atStart = state.step === 0;
  const atEnd = state.step === lastStep;
  const playIcon = state.learn.isPlaying ? "pause" : "play";
  /** @param {string} label @param {Change} change @param {boolean} disabled @param {IconName} [icon] @param {string} [kind] */
  const button = (label, change, disabled, icon, kind) => (
    <Button
      {...{ label, icon, kind, disabled }}
      iconOnly={icon !== undefined}
      onClick={(event) => {
        act(change);
        handKeysToBoard(event);
      }}
    />
  );
  return (
    <div class="group">
      <div class="row transport">
        <div class="joined">
          {button(t.lesson.first, goToStep(0), atStart, "first")}
          {button(t.lesson.back, stepBy(-1), atStart, "left")}
          {button(t.lesson[playIcon], togglePlay, false, playIcon)}
          {button(t.lesson.forward, stepBy(1), atEnd, "right", "primary")}
          {button(t.lesson.last, goToStep(lastStep), atEnd, "last")}
        </div>
        <select
          aria-label={t.lesson.speed}
          title={t.lesson.speed}
          value={state.learn.speed}
          onChange={({ currentTarget: { value } }) => act((state) => withLearn(state, { speed: Number(value) }))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </div>
      <div class="row scrubber">
        <input
          type="range"
          min="0"
          max={lastStep}
          value={state.step}
          aria-label={t.lesson.step}
          aria-valuetext={t.lesson.position({ step: grouped(state.step), last: grouped(lastStep) })}
          onInput={(event) => act(goToStep(event.currentTarget.valueAsNumber))}
        />
        <span class="facts" aria-hidden="true" style={{ minWidth: `${2 * grouped(lastStep).length + 2}ch` }}>
          {grouped(state.step)} / {grouped(lastStep)}
        </span>
      </div>
      <div class="row fill">
        {button(t.lesson.finish[state.walk], (state) => goToStep(lessonOf(state).finishStep)(state), atEnd)}
        {button(t.lesson.out, (state) => goToStep(lessonOf(state).outStep)(state), atEnd)}
      </div>
      <Choice
        label={t.lesson.walk}
        value={state.walk}
        options={vocabulary.walks.map((value) => ({ value, content: t.walk[value] }))}
        onChoose={(walk) => act(chooseWalk(walk))}
      />
    </div>
  );
}
