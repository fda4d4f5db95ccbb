// Starts the core, and is the only caller of the code that wasm-bindgen writes for it.
// A function that refuses its input throws a `Refusal`. So does one in which the core fails.

/** @import { Presentation, Refusal, Report, Vocabulary } from "../build/tromino.js" */
import { XzReadableStream } from "xz-decompress";
import compressed from "../build/core.wasm.xz";
import init, * as wasm from "../build/tromino.js";
import { refusalOf } from "./i18n/index.js";

/** @type {Promise<void> | undefined} */
let loading;
/** Set once the core has loaded. @type {Vocabulary} */
export let vocabulary;
/** How often the core has been started afresh. Each time, the boards of all reports are lost. */
export let restarts = 0;

async function start() {
  const packed = /** @type {ReadableStream} */ (new Response(compressed).body);
  const bytes = await new Response(new XzReadableStream(packed)).arrayBuffer();
  await init({ module_or_path: bytes });
  vocabulary = wasm.vocabulary();
}

/** Starts the one instance of the core that every board on the page shares. */
export function load() {
  loading ??= start();
  return loading;
}

/** The smallest module: every engine compiles it, unless a policy forbids WebAssembly. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** Why `load` failed. Its error does not tell, since a policy's refusal is a `CompileError` too. */
export async function whyNotLoaded() {
  if (typeof WebAssembly !== "object") return refusalOf("wasm-missing", (t) => t.problem.wasmMissing);
  return WebAssembly.instantiate(EMPTY_MODULE).then(
    () => refusalOf("wasm-unsupported", (t) => t.problem.wasmUnsupported),
    () => refusalOf("wasm-blocked", (t) => t.problem.wasmBlocked),
  );
}

export const FAILED = refusalOf("core-failed", (t) => t.problem.coreFailed);

/**
 * After a panic or a failed allocation the core's memory cannot be trusted, so it is started afresh.
 * @template {unknown[]} Args, Result
 * @param {(...args: Args) => Result} call
 * @returns {(...args: Args) => Result}
 */
function guarded(call) {
  return (...args) => {
    try {
      return call(...args);
    } catch (thrown) {
      if (!(thrown instanceof Error)) throw thrown;
      console.error(thrown);
      restarts += 1;
      wasm.__wbg_reset_state();
      throw FAILED;
    }
  };
}

/** Gives back a caught refusal, and throws anything else on. @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof Error) throw thrown;
  return /** @type {Refusal} */ (thrown);
}

export const readSettings = guarded(wasm.readSettings);
export const readBoard = guarded(wasm.readBoard);
export const view = guarded(wasm.view);
export const describe = guarded(wasm.describe);
export const play = guarded(wasm.play);
export const paint = guarded(wasm.paint);
export const exportText = guarded(wasm.exportText);
export const exportPicture = guarded(wasm.exportPicture);

/** The same as `readSettings`, but it throws the first refusal. @param {Parameters<typeof wasm.readSettings>} args */
export function readGoodSettings(...args) {
  const { settings, problems } = readSettings(...args);
  if (problems.length > 0) throw problems[0][1];
  return settings;
}

/** The choices that a text lists. @template {string} Name @param {string} setting @param {string} text @param {readonly Name[]} names */
export const readChoices = (setting, text, names, several = true) =>
  Array.from(guarded(wasm.readChoices)(setting, text, [...names], several), (index) => names[index]);

/** The one choice that a text spells. @template {string} Name @param {string} setting @param {string} text @param {readonly Name[]} names */
export const readChoice = (setting, text, names) => readChoices(setting, text, names, false)[0];

/** @typedef {{id: number, report: Report, presentation: Presentation, isLost: () => boolean, free: () => void}} Checked `id` names its boards in a scene */

/** @param {Parameters<typeof wasm.check>} args @returns {Checked} */
export function check(...args) {
  const checked = guarded(wasm.check)(...args);
  const madeAt = restarts;
  const isLost = () => restarts !== madeAt;
  const { id, report, presentation } = checked;
  return { id, report, presentation, isLost, free: () => isLost() || checked.free() };
}
