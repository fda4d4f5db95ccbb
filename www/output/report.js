// The report that `check()` gives: the core's, with its messages in words.

/** @import { Message } from "../core.js" */
/** @import { Translate } from "../i18n/index.js" */
/** @import { State } from "../state/state.js" */
/** @import { CheckOptions, CheckReport } from "../tromino.js" */
import * as core from "../core.js";
import { textTooLarge } from "../state/check.js";

/** @param {State} state @param {Translate} t @param {string} text @param {CheckOptions} options @returns {CheckReport} */
export function wordedReport(state, t, text, { preset = state.preset, input }) {
  /** @param {Message} error */
  const worded = (error) => ({ code: error.code, message: t(error) });
  const refusal = textTooLarge(text);
  if (refusal)
    return {
      file: null,
      verdict: "unreadable",
      error: worded(refusal),
      notes: [],
      boards: [],
      moreBoards: 0,
      wrongBoards: 0,
    };
  const given = String(input ?? "").trim() || undefined;
  const { id, ...report } = core.check(text, core.readPreset(String(preset)), given, t("tag").slice(0, 2));
  core.releaseReport(id);
  return { file: null, ...report };
}
