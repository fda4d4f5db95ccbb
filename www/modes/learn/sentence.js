// What is said of a step, in each walk.

/** @import { LessonView, RunLine } from "../../../build/tromino.js" */
/** @import { Words } from "../../i18n/index.js" */
/** @import { State } from "../../state.js" */
import { grouped, pair } from "../../i18n/index.js";
import { courseOf } from "../../state.js";
import { lessonOf } from "./state.js";

/** @param {State} state @param {Words} t */
export function sentenceOf(state, t) {
  const lesson = lessonOf(state);
  const { phase, call, callers, line, stage, laid, laidInCall } = lesson;
  if (stage) return t.proof.stages[stage]({ k: state.k, side: call.size, count: grouped(laid) });
  const [a, b, c] = lesson.cells.map(pair);
  const quadrant = line?.quadrant ?? lesson.quadrant;
  const blanks = {
    size: call.size,
    half: call.size / 2,
    special: pair(lesson.cell),
    quadrant: quadrant ? t.quadrant[quadrant] : "",
    holder: call.shape ? t.quadrant[call.shape] : "",
    number: call.number,
    round: call.depth,
    calls: grouped(state.view.levels[call.depth - 1]?.calls ?? 0),
    count: grouped(laidInCall),
    laid: grouped(laid),
    test: line ? testWithValues(state, lesson, line) : "",
    a,
    b,
    c,
  };
  const isWholeBoard = callers.length === 0;
  if (phase === "return") return (isWholeBoard ? t.calls.done : t.calls.return)(blanks);
  if (state.step === 0) return t.calls.start(blanks);
  switch (line?.action) {
    case "stop":
      return (call.size === 1 ? t.lines.stop : t.lines.goOn)(blanks);
    case "test":
      return (quadrant === call.shape ? t.lines.inside : t.lines.outside)(blanks);
    case "number":
    case "halve":
    case "write":
    case "call":
      return t.lines[line.action](blanks);
    default: {
      const phrases = state.walk === "levels" && !isWholeBoard ? t.levels : t.calls;
      return phrases[phase === "lay" && call.size === 2 ? "base" : phase](blanks);
    }
  }
}

/** The line's condition, with numbers in place of its names. @param {State} state @param {LessonView} lesson @param {RunLine} line */
function testWithValues(state, { listing, call: { origin, special, size } }, line) {
  const { base } = courseOf(state);
  /** @type {Record<string, number>} */
  const places = { dr: special.row, dc: special.col, "tr+s": origin.row + size / 2, "tc+s": origin.col + size / 2 };
  const condition = /if \((.*)\)/.exec(listing[line.index])?.[1] ?? "";
  return condition
    .replace(/[a-z+]+/g, (name) => String(name === "size" ? size : places[name] + base))
    .replace("&&", state.listing === "python" ? "and" : "&&");
}
