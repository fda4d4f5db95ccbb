// Checking a student's output.

/** @import { Message, Report } from "../core.js" */
/** @import { Change } from "./state.js" */
import * as core from "../core.js";
import { checkedBoardOf } from "./scene.js";
import { zoomTo } from "./view.js";

/**
 * @typedef {object} Check
 * @property {string} text the output, exactly as given
 * @property {string} file its name, if it came from one
 * @property {string} input what the student's program was given
 * @property {Report | null} report
 * @property {number} boardIndex which of the report's boards shows
 * @property {number | null} finding the chosen one
 * @property {Message | null} refusal why the last text or file was not taken
 */

/** The refusal for so many bytes, if they are too many. @param {number} bytes */
export function tooLarge(bytes) {
  const [size, max] = [Math.ceil(bytes / 2 ** 20), core.vocabulary.maxOutputMib];
  return size > max ? core.message("too-large", { size, max }) : null;
}

/** The same for text, which counts as UTF-8. Most is too short, or too long, to need encoding. @param {string} text */
export const textTooLarge = (text) =>
  tooLarge(text.length) ?? (tooLarge(3 * text.length) && tooLarge(new Blob([text]).size));

/** Checks the text, and shows its first wrong board. @type {Change} */
export function recheck(state) {
  const { text, input } = state.check;
  const report = /\S/.test(text)
    ? core.check(text, state.preset, input.trim() || undefined, state.lang || document.documentElement.lang.slice(0, 2))
    : null;
  const boardIndex = Math.max(0, report?.boards.findIndex(({ verdict }) => verdict === "invalid") ?? 0);
  return { ...state, view: null, cursor: null, check: { ...state.check, report, boardIndex, finding: null } };
}

/** Keeps the text that is there, and says why. @param {Message} refusal @returns {Change} */
export const refuse = (refusal) => (state) => ({ ...state, check: { ...state.check, refusal } });

/** @param {string} text @param {string} [file] @returns {Change} */
export const giveOutput =
  (text, file = "") =>
  (state) => {
    const refusal = textTooLarge(text);
    return refusal ? refuse(refusal)(state) : recheck({ ...state, check: { ...state.check, text, file, refusal } });
  };

/** @param {string} input @returns {Change} */
export const giveInput = (input) => (state) => recheck({ ...state, check: { ...state.check, input } });

/** @param {number} boardIndex @returns {Change} */
export const chooseBoard = (boardIndex) => (state) => ({
  ...state,
  view: null,
  cursor: null,
  check: { ...state.check, boardIndex, finding: null },
});

/** @param {number} finding @returns {Change} */
export const chooseFinding = (finding) => (state) => {
  const cells = checkedBoardOf(state)?.findings[finding].cells.map(([row, col]) => ({ row, col })) ?? [];
  return zoomTo(cells)({ ...state, check: { ...state.check, finding } });
};
