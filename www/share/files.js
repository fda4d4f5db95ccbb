// What is on screen, as a file.

/** @import { NotationOptions } from "../../build/tromino.js" */
/** @import { State } from "../state.js" */
/** @import { Format } from "../tromino.js" */
import * as core from "../core.js";
import { refusalOf } from "../i18n/index.js";
import { sceneOf } from "../state.js";
import { worksheet } from "./paper.js";

/** @typedef {{format: Format | null, options: Record<string, string | undefined>}} Exporting what the Export panel is set to */

/** @type {Exporting} */
export const EXPORTING = { format: null, options: {} };

/** @type {Record<Format, {type: string, extension: string}>} */
const FORMATS = {
  text: { type: "text/plain", extension: "txt" },
  csv: { type: "text/csv", extension: "csv" },
  json: { type: "application/json", extension: "json" },
  svg: { type: "image/svg+xml", extension: "svg" },
  tikz: { type: "text/x-tex", extension: "tex" },
  png: { type: "image/png", extension: "png" },
  worksheet: { type: "text/html", extension: "html" },
};

export const FORMAT_NAMES = /** @type {Format[]} */ (Object.keys(FORMATS));

/** @type {Format[]} */
const PICTURES = ["png", "svg", "tikz"];

/** A step of a lesson is wanted for slides, so there the pictures come first. @param {State} state */
export const offeredFormats = ({ view }) => (view.lesson ? [...new Set([...PICTURES, ...FORMAT_NAMES])] : FORMAT_NAMES);

/** The first on offer, until the person chooses. @param {State} state */
export const formatOf = (state) => state.exporting.format ?? offeredFormats(state)[0];

/** These options stand in for the board's own settings. */
const OVERRIDES = ["preset", "order", "colors"];

export const CANVAS_BLOCKED = refusalOf("canvas-blocked", (t) => t.problem.canvasBlocked);

/**
 * Rejects with a refusal for a bad option.
 * @param {State} state
 * @param {Format} format
 * @param {object} given the options, named as the flags of `tromino solve`
 */
export async function exportBlob(state, format, given) {
  const known = [...OVERRIDES, ...core.vocabulary.notationOptions];
  /** @type {NotationOptions} */
  const options = Object.entries(given)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [core.readChoice("option", name, known), String(value)]);
  // The preset for checking prints nothing of its own.
  const drawable = core.vocabulary.presets.map(({ name }) => name);
  for (const [name, text] of options) if (name === "preset") core.readChoice(name, text, drawable);
  const { settings, problems } = core.readSettings(options, state);
  if (problems.length > 0) throw problems[0][1];
  const shown = { ...state, ...settings };
  const scene = sceneOf(shown, state.scene.content);
  const notation = options.filter(([name]) => !OVERRIDES.includes(name));
  if (format === "png") return picture({ ...shown, scene }, notation);
  const text = format === "worksheet" ? worksheet(shown, notation) : core.exportText(scene, format, notation);
  return new Blob([text], { type: FORMATS[format].type });
}

/** @param {State} state @param {NotationOptions} notation @returns {Promise<Blob>} */
function picture({ scene, view }, notation) {
  const canvas = document.createElement("canvas");
  const size = Math.max(view.rows, view.cols) <= 16 ? 1024 : 2048;
  canvas.width = canvas.height = size;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !canBeReadBack(context)) throw CANVAS_BLOCKED;
  core.exportPicture(context, scene, size, notation);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(CANVAS_BLOCKED))));
}

/** Fingerprint protection answers with a blank or with noise. A slight change of colour does no harm. @param {CanvasRenderingContext2D} context */
function canBeReadBack(context) {
  const probe = [200, 100, 50, 255];
  context.fillStyle = `rgb(${probe.slice(0, 3)})`;
  context.fillRect(0, 0, 4, 4);
  try {
    return context.getImageData(0, 0, 4, 4).data.every((value, index) => Math.abs(value - probe[index % 4]) < 8);
  } catch {
    return false;
  }
}

/** @param {State} state */
export function fileName(state) {
  const { view, step } = state;
  const format = formatOf(state);
  const suffix = format === "worksheet" ? "-worksheet" : view.lesson ? `-step-${step}` : "";
  return `tromino-${view.rows}x${view.cols}${suffix}.${FORMATS[format].extension}`;
}
