// Tells the host page what has happened.

/** @import { Refusal } from "../../build/tromino.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { TrominoEventMap } from "../tromino.js" */
/** @import { Store } from "./store.js" */
import { reasonFor } from "../i18n/index.js";
import { resultOf } from "../modes/practice/result.js";
import { differ, SETTINGS, wordsOf } from "../state.js";

/** @template {keyof TrominoEventMap} Type @param {Element} element @param {Type} type @param {TrominoEventMap[Type]["detail"]} detail */
function emit(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** @param {Element} element @param {Refusal} problem @param {Words} t */
export const emitError = (element, problem, t) =>
  emit(element, "tromino-error", { code: problem.code, message: reasonFor(problem, t) });

/** @param {Element} element @param {Store} store */
export function emitEvents(element, store) {
  store.subscribe((before, after, isByPerson) => {
    const newProblems = after.problems.filter(({ en }) => !before.problems.some((known) => known.en === en));
    for (const problem of newProblems) emitError(element, problem, wordsOf(after));
    if (!isByPerson) return;
    const { k, row, col, mode, step } = after;
    if (differ(before, after, ...SETTINGS)) emit(element, "tromino-change", { k, row, col, mode, step });
    const result = resultOf(before, after);
    if (result) emit(element, "tromino-result", result);
  });
}
