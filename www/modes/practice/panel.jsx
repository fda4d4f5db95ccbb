// The controls of the two exercises.

/** @import { Move, PuzzleView, QuizView } from "../../../build/tromino.js" */
/** @import { Props } from "../../state.js" */
import { placeAtRandom, resize } from "../../board/special.js";
import { vocabulary } from "../../core.js";
import { FoldedSettings } from "../../settings/more.jsx";
import { EXERCISES, set, shows } from "../../state.js";
import { Button, Choice, handKeysToBoard } from "../../ui/button.jsx";
import { Shape } from "../../ui/shape.jsx";
import { Resume } from "./resume.jsx";
import { hasTileInHand, play, puzzleOf, quizOf, restartQuiz, rotate, withPractice } from "./state.js";

/** @param {Props} props */
export function Panel(props) {
  const { state, t, act } = props;
  const { quiz, puzzle } = state.view;
  const { maxPuzzleK } = vocabulary;
  return (
    <>
      {shows(state, "modes") && (
        <Choice
          label={t.exercise.label}
          value={state.exercise}
          options={EXERCISES.map((value) => ({ value, content: t.exercise[value] }))}
          onChoose={(exercise) => act(set({ exercise }))}
        />
      )}
      {quiz || puzzle ? (
        <>
          <Hand {...props} />
          {quiz && <Predict {...props} {...quiz} />}
          {puzzle && <Puzzle {...props} {...puzzle} />}
          <p class="note">{t.hand.help}</p>
        </>
      ) : (
        <Button
          label={t.puzzle.shrink({ side: 2 ** maxPuzzleK })}
          kind="primary"
          onClick={() => act(resize(maxPuzzleK))}
        />
      )}
      <Resume {...props} />
      <FoldedSettings {...props} />
    </>
  );
}

/** @param {Props} props */
function Hand({ state, t, act }) {
  const options = state.view.legend.shapes.map(([value, fill]) => ({
    value,
    label: t.shape[value],
    content: <Shape shape={value} fill={fill} />,
  }));
  return (
    <div class="row hand">
      <Choice
        label={t.hand.label}
        value={state.practice.hand}
        options={options}
        onChoose={(hand, event) => {
          act((state) => withPractice(state, { hand }));
          handKeysToBoard(event);
        }}
      />
      <Button
        label={t.hand.rotate}
        icon="rotate"
        iconOnly
        disabled={!hasTileInHand(state)}
        onClick={() => act(rotate)}
      />
    </div>
  );
}

/** @param {Props & QuizView} props */
function Predict({ state, t, act, total, call }) {
  const { answered, firstTry } = quizOf(state);
  return (
    <div class="group">
      <progress max={total} value={answered} aria-label={t.predict.progress} />
      <p class="facts">{t.predict.soFar({ answered, total, firstTry })}</p>
      <div class="row fill">
        <Button label={t.predict.show} disabled={!call} once onClick={() => act(play("show"))} />
        <Button label={t.restart} once onClick={() => act(restartQuiz)} />
        {!call && shows(state, "position") && (
          <Button label={t.predict.another} kind="primary" once onClick={() => act(placeAtRandom)} />
        )}
      </div>
    </div>
  );
}

/** @param {Props & PuzzleView} props */
function Puzzle({ state, t, act, tilesLeft }) {
  const { edits, done } = puzzleOf(state).history;
  const { reply } = state.practice;
  /** @param {Move} move */
  const make = (move) => () => act(play(move));
  /** Enter then places the hint. @param {MouseEvent} event */
  function hint(event) {
    act(play("hint"));
    handKeysToBoard(event, { always: true });
  }
  return (
    <div class="group">
      <div class="row fill">
        <div class="joined">
          <Button label={t.puzzle.undo} icon="undo" iconOnly disabled={done === 0} onClick={make("undo")} />
          <Button label={t.puzzle.redo} icon="redo" iconOnly disabled={done === edits.length} onClick={make("redo")} />
        </div>
        <Button label={t.puzzle.askHint} disabled={tilesLeft === 0} once onClick={hint} />
        <Button label={t.puzzle.finish} disabled={tilesLeft === 0} onClick={make("finish")} />
        <Button label={t.puzzle.clear} disabled={!state.tiles} onClick={make("clear")} />
      </div>
      {reply?.kind === "deadEnd" && (
        <Button label={t.puzzle.takeBack({ count: reply.moves })} kind="primary" onClick={make("takeBack")} />
      )}
    </div>
  );
}
