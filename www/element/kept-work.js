// The work that a history entry keeps, so that it survives Back and a reload. The settings are in the address.

/** @import { Change, State } from "../state.js" */
import { canKeep, keptPaper } from "../modes/check/class.js";
import { CHECK, MAX_KEPT_TEXT } from "../modes/check/state.js";

/** An entry may have been written by another release. Raise this when a field below changes its meaning. */
const VERSION = 1;

/** @param {State} state */
export function workOf({ practice, learn, check, exporting, sharing }) {
  const { text, file } = check.text.length <= MAX_KEPT_TEXT ? check : CHECK;
  const { papers, showsClass } = canKeep(check.papers) ? check : CHECK;
  const { input, rectangle, isStrict, require, failure } = check;
  return {
    tromino: VERSION,
    practice: { ...practice, reply: null },
    learn: { ...learn, isPlaying: false },
    check: { text, file, input, rectangle, isStrict, require, failure, papers: papers.map(keptPaper), showsClass },
    exporting,
    sharing,
  };
}

/** @param {State} before @param {State} after */
export const hasNewWork = (before, after) =>
  /** @type {const} */ (["practice", "learn", "check", "exporting", "sharing"]).some(
    (name) => before[name] !== after[name],
  );

/** @param {unknown} entry a value of `history.state` @returns {entry is ReturnType<typeof workOf>} */
export const isWork = (entry) => Object(entry).tromino === VERSION;

/** @param {ReturnType<typeof workOf>} work @returns {Change} */
export const restore =
  ({ practice, learn, check, exporting, sharing }) =>
  (state) => ({ ...state, practice, learn, check: { ...state.check, ...check }, exporting, sharing });
