// The way back to work on another board.

/** @import { Props } from "../../state.js" */
import { set, shows } from "../../state.js";
import { Button } from "../../ui/button.jsx";
import { isHere } from "./state.js";

/** @param {Props} props */
export function Resume({ state, t, act }) {
  if (state.mode !== "practice" && !shows(state, "modes")) return null;
  const puzzle = state.practice.puzzles.find((work) => work.tiles && !isHere(state, work));
  const quiz = state.practice.quizzes.find((work) => work.quiz.answered > 0 && !work.isOver && !isHere(state, work));
  return (
    <div class="group">
      {puzzle && (
        <Button
          label={t.puzzle.resume({ size: puzzle.size })}
          icon="undo"
          once
          onClick={() => act(set({ ...puzzle.board, mode: "practice", exercise: "tile" }))}
        />
      )}
      {quiz && (
        <Button
          label={t.predict.resume({ side: 2 ** quiz.board.k })}
          icon="undo"
          once
          onClick={() => act(set({ ...quiz.board, mode: "practice", exercise: "predict" }))}
        />
      )}
    </div>
  );
}
