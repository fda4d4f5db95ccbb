// A printable worksheet: the bare board on one page, and the answer on the next.

/** @import { Content, NotationOptions } from "../../build/tromino.js" */
/** @import { State } from "../state.js" */
import { placeInWords } from "../board/cursor.js";
import * as core from "../core.js";
import { courseOf, sceneOf, wordsOf } from "../state.js";
import { escapeHtml } from "./markup.js";

const STYLE =
  "body{margin:0;font:12pt/1.5 system-ui,sans-serif}section{max-width:17cm;margin:auto;padding:1cm 0}" +
  "section+section{break-before:page}svg{display:block;width:100%;height:auto}";

/** @param {State} state @param {NotationOptions} notation */
export function worksheet(state, notation) {
  const t = wordsOf(state);
  const { title, name, answer } = t.worksheet;
  const task = t.worksheet.task({
    side: 2 ** state.k,
    place: placeInWords(state, t, core.describe(sceneOf(state, "bare"), state).place),
    base: courseOf(state).base,
    first: Object.fromEntries(notation).first ?? courseOf(state).first,
    order: state.order.map((quadrant) => t.quadrant[quadrant]).join(t.listGap),
  });
  /** @param {Content} content */
  const svg = (content) => core.exportText(sceneOf(state, content), "svg", notation);
  return `<!doctype html><html lang="${t.tag}"><meta charset="utf-8"><title>${title}</title><style>${STYLE}</style>
<section><h1>${title}</h1><p>${name}</p><p>${escapeHtml(task)}</p>${svg("bare")}</section>
<section><h1>${answer}</h1>${svg("full")}</section></html>\n`;
}
