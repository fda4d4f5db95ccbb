// Practice: predict the algorithm's next tile, or tile the board by hand.

/** @import { PuzzleView, QuizView } from "../../../build/tromino.js" */
/** @import { Words } from "../../i18n/index.js" */
/** @import { State } from "../../state.js" */
/** @import { Mode, Sentence } from "../index.js" */
import { cameraOn, FOLLOWED_SIDE, WHOLE_BOARD } from "../../board/camera.js";
import { vocabulary } from "../../core.js";
import { pair, reasonFor } from "../../i18n/index.js";
import { Panel } from "./panel.jsx";
import { choose, contentOf, play, quizOf, rotate, settle } from "./state.js";

/** @type {Mode["keys"]} */
function keys({ key, shift, command, focus }, { cursor, view }) {
  if (focus === "field") return;
  if (command)
    return view.puzzle && (key === "z" || key === "y") ? play(key === "z" && !shift ? "undo" : "redo") : undefined;
  if (key === "r") return rotate;
  const removes = key === "delete" || key === "backspace";
  return removes && cursor && view.puzzle && focus === "board" ? play({ remove: cursor }) : undefined;
}

/** @param {State} state @param {Words} t @param {QuizView} quiz @returns {Sentence} */
function quizSentence(state, t, { call, total }) {
  if (!call) return { text: t.predict.score({ firstTry: quizOf(state).firstTry, total }), tone: "good" };
  const ask = state.followed ? t.predict.askIn : t.predict.ask;
  const question = ask({
    number: call.number,
    size: call.size,
    origin: pair(call.origin),
    special: pair(call.special),
  });
  const kind = state.practice.reply?.kind;
  if (kind === "right") return { text: t.predict.right + t.sentenceGap + question, tone: "good" };
  return { text: kind === "shown" ? t.predict.shown + t.sentenceGap + question : question };
}

/** @param {State} state @param {Words} t @param {PuzzleView} puzzle @returns {Sentence} */
function puzzleSentence({ tiles, practice: { reply } }, t, { tilesLeft, ending }) {
  if (ending) return { text: t.puzzle[ending], tone: ending === "won" ? "good" : undefined };
  if (reply?.kind === "hint") return { text: t.puzzle.hint({ cell: pair(reply.elbow), shape: t.shape[reply.shape] }) };
  if (reply?.kind === "deadEnd") return { text: t.puzzle.deadEnd({ count: reply.moves }), tone: "bad" };
  const left = (tiles ? t.puzzle.left : t.puzzle.start)({ count: tilesLeft });
  return { text: reply?.kind === "removed" ? t.puzzle.removed + t.sentenceGap + left : left };
}

/** @type {Mode["sentence"]} */
function sentence(state, t) {
  const { quiz, puzzle } = state.view;
  const { reply } = state.practice;
  if (reply?.kind === "refused") return { text: reasonFor(reply.reason, t), tone: "bad" };
  if (quiz) return quizSentence(state, t, quiz);
  if (puzzle) return puzzleSentence(state, t, puzzle);
  return { text: t.puzzle.tooBig({ k: state.k, max: vocabulary.maxPuzzleK }) };
}

/** A student has to see single cells, to place a tile on them. @param {State} state */
function follow({ k, view: { quiz } }) {
  if (!quiz || 2 ** k <= FOLLOWED_SIDE) return null;
  return quiz.call ? cameraOn(quiz.call, FOLLOWED_SIDE, 2 ** k) : WHOLE_BOARD;
}

/** @type {Mode} */
export const practice = {
  scene: contentOf,
  choose,
  keys,
  sentence,
  Panel,
  settle,
  follow,
  rightClick: rotate,
};
