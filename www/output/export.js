// What is on screen, as a file.

/** @import { Translate } from "../i18n/index.js" */
/** @import { State } from "../state/state.js" */
import * as core from "../core.js";
import { extentOf, sceneOf } from "../state/scene.js";
import { encodePng } from "./png.js";
import { worksheet } from "./worksheet.js";

/** Each format's media type and file extension. @type {Record<string, [string, string]>} */
export const FORMATS = {
  text: ["text/plain", "txt"],
  csv: ["text/csv", "csv"],
  json: ["application/json", "json"],
  svg: ["image/svg+xml", "svg"],
  tikz: ["text/x-tex", "tex"],
  png: ["image/png", "png"],
  worksheet: ["text/html", "html"],
};

/** These stand in for the board's own settings. The others are the core's to read. */
const OVERRIDES = ["preset", "order", "colors"];

/**
 * Rejects with a refusal for a bad format or option.
 * @param {State} state
 * @param {Translate} t
 * @param {string} format
 * @param {object} given the options, named as the flags of `tromino solve`
 */
export async function exportBlob(state, t, format, given) {
  const name = core.readChoice("format", format, Object.keys(FORMATS).join());
  const known = [...OVERRIDES, ...core.vocabulary.notationOptions].join();
  const entries = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  const options = Object.fromEntries(
    entries.map(([key, value]) => [core.readChoice("option", key, known), String(value)]),
  );
  const shown = {
    ...state,
    preset: core.readPreset(options.preset ?? state.preset),
    order: core.readOrder(options.order ?? state.order),
    colors: options.colors ?? state.colors,
  };
  const type = { type: FORMATS[name][0] };
  if (name === "worksheet") return new Blob([worksheet(shown, t, options)], type);
  if (name !== "png") return new Blob([core.exportBytes(sceneOf(shown), name, options)], type);
  return new Blob(await encodePng(core.exportPixels(sceneOf(shown), options)), type);
}

/** @param {State} state @param {string} format */
export function fileName(state, format) {
  const { rows, cols } = extentOf(state);
  const suffix = format === "worksheet" ? "-worksheet" : state.mode === "learn" ? `-step-${state.step}` : "";
  return `tromino-${rows}x${cols}${suffix}.${FORMATS[format][1]}`;
}
