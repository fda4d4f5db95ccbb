// The controls that move through the lesson.

/** @import { Change, Props } from "../../state.js" */
/** @import { ButtonProps } from "../../ui/button.jsx" */
import { vocabulary } from "../../core.js";
import { grouped } from "../../i18n/index.js";
import { Button, Choice, handKeysToBoard } from "../../ui/button.jsx";
import { chooseWalk, goToStep, lessonOf, SPEEDS, stepBy, togglePlay, withLearn } from "./state.js";

/** @param {Omit<ButtonProps, "onClick"> & {act: Props["act"], change: Change}} props */
const StepButton = ({ act, change, ...button }) => (
  <Button
    {...button}
    iconOnly={button.icon !== undefined}
    onClick={(event) => {
      act(change);
      handKeysToBoard(event);
    }}
  />
);

/** @param {Props} props */
export function StepButtons({ state, t, act }) {
  const { lastStep } = lessonOf(state);
  const back = { act, disabled: state.step === 0 };
  const forward = { act, disabled: state.step === lastStep };
  const playIcon = state.learn.isPlaying ? "pause" : "play";
  return (
    <div class="joined">
      <StepButton {...back} label={t.lesson.first} icon="first" change={goToStep(0)} />
      <StepButton {...back} label={t.lesson.back} icon="left" change={stepBy(-1)} />
      <StepButton act={act} label={t.lesson[playIcon]} icon={playIcon} change={togglePlay} />
      <StepButton {...forward} label={t.lesson.forward} icon="right" kind="primary" change={stepBy(1)} />
      <StepButton {...forward} label={t.lesson.last} icon="last" change={goToStep(lastStep)} />
    </div>
  );
}

/** @param {Props} props */
export function Scrubber({ state, t, act }) {
  const { lastStep } = lessonOf(state);
  const step = grouped(state.step);
  const last = grouped(lastStep);
  return (
    <div class="row scrubber">
      <input
        type="range"
        min="0"
        max={lastStep}
        value={state.step}
        aria-label={t.lesson.step}
        aria-valuetext={t.lesson.position({ step, last })}
        onInput={(event) => act(goToStep(event.currentTarget.valueAsNumber))}
      />
      <span class="facts" aria-hidden="true" style={{ minWidth: `${2 * last.length + 2}ch` }}>
        {step} / {last}
      </span>
    </div>
  );
}

/** @param {Props} props */
export function Transport(props) {
  const { state, t, act } = props;
  const forward = { act, disabled: state.step === lessonOf(state).lastStep };
  return (
    <div class="group">
      <div class="row transport">
        <StepButtons {...props} />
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
      <Scrubber {...props} />
      {state.walk !== "proof" && (
        <div class="row fill">
          <StepButton
            {...forward}
            label={t.lesson.finish[state.walk]}
            change={(state) => goToStep(lessonOf(state).finishStep)(state)}
          />
          <StepButton {...forward} label={t.lesson.out} change={(state) => goToStep(lessonOf(state).outStep)(state)} />
        </div>
      )}
      <Choice
        label={t.lesson.walk}
        value={state.walk}
        options={vocabulary.walks.map((value) => ({ value, content: t.walk[value] }))}
        onChoose={(walk) => act(chooseWalk(walk))}
      />
    </div>
  );
}
