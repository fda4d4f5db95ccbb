// Learn: the algorithm, one idea at a time.

/** @import { Mode } from "../index.js" */
import { cameraOn, FOLLOWED_SIDE } from "../../board/camera.js";
import { ARROWS } from "../../board/cursor.js";
import * as core from "../../core.js";
import { grouped, pair } from "../../i18n/index.js";
import { clamp } from "../../state.js";
import { Panel } from "./panel.jsx";
import { Slide } from "./slide.jsx";
import { contentOf, goToStep, lessonOf, settle, stepBy, togglePlay } from "./state.js";

/** @type {Mode["keys"]} */
function keys({ key, shift, command, focus }, state) {
  if (command) return;
  // A clicker sends these two. At either end of the lesson they are left to the slides.
  if (key === "pageup") return state.step > 0 ? stepBy(-1) : undefined;
  if (key === "pagedown") return state.step < lessonOf(state).lastStep ? stepBy(1) : undefined;
  if (shift || focus === "field") return;
  if (key === " ") return focus === "button" ? undefined : togglePlay;
  if (focus === "slider" || (focus === "button" && state.drawer)) return;
  const arrow = ARROWS[key];
  return arrow ? stepBy(arrow[0] + arrow[1]) : { home: goToStep(0), end: goToStep(Infinity) }[key];
}

/** @type {Mode["sentence"]} */
function sentence(state, t) {
  const { phase, call, callers, quadrant, laid, laidInCall } = lessonOf(state);
  const [a, b, c] = call.cells.map(pair);
  const blanks = {
    size: call.size,
    half: call.size / 2,
    special: pair(call.special),
    quadrant: quadrant ? t.quadrant[quadrant] : "",
    holder: t.quadrant[call.shape],
    number: call.number,
    round: call.depth,
    calls: grouped(state.view.levels[call.depth - 1].calls),
    count: grouped(laidInCall),
    laid: grouped(laid),
    a,
    b,
    c,
  };
  const isWholeBoard = callers.length === 0;
  if (phase === "return") return { text: (isWholeBoard ? t.calls.done : t.calls.return)(blanks) };
  if (phase === "enter" && isWholeBoard) return { text: t.calls.start(blanks) };
  const phrases = state.walk === "levels" && !isWholeBoard ? t.levels : t.calls;
  return { text: phrases[phase === "lay" && call.size === 2 ? "base" : phase](blanks) };
}

/** Shows the current call with its caller. @param {import("../../state.js").State} state */
function follow(state) {
  const side = 2 ** state.k;
  if (side <= FOLLOWED_SIDE || state.walk !== "calls") return null;
  const { call } = lessonOf(state);
  return cameraOn(call, clamp(2 * call.size, FOLLOWED_SIDE, side), side);
}

/** @type {Mode} */
export const learn = {
  scene: contentOf,
  choose: (cursor) => (state) => goToStep(core.describe(state.scene, cursor).step ?? 0)({ ...state, cursor }),
  keys,
  sentence,
  Panel,
  Slide,
  dragsSpecial: true,
  settle,
  follow,
};
