// The board's canvas: its size, and one frame's drawing.

/** @import { Cell, Palette, Scene } from "../core.js" */
/** @import { State, View } from "../state/state.js" */
import * as core from "../core.js";
import { activityOf, extentOf, quizOf, sceneOf } from "../state/scene.js";
import { boardKey } from "../state/state.js";
import { viewOf } from "../state/view.js";
import { canvasSize, geometryOf } from "./geometry.js";
import { drawQuestion, drawStep } from "./lesson-marks.js";
import { drawCursor, drawFindings, drawLabels, drawSpecial } from "./marks.js";
import { Pen } from "./pen.js";

const ANIMATION_MILLISECONDS = 280;
const PRINT_SIZE = 2048;
/** On a board wider than this many CSS pixels, as on a projector, lines and marks grow with it. */
const MARKED_SIDE = 704;

export class BoardCanvas {
  /** The canvas's side in its own pixels: 0 while it has no room. */
  size = 0;
  #ratio = 1;
  /** @type {{state: State, view: View} | null} */
  #drawn = null;
  /** @type {{start: number, from: View} | null} */
  #animation = null;
  /** @type {{key: string, palette: Palette} | null} */
  #colours = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** Takes the largest square that fits in the stage, with a pixel for each of the screen's. */
  fit() {
    const stage = /** @type {HTMLElement} */ (this.canvas.parentElement);
    // A slide deck scales the stage with a transform, which only the bounding box shows.
    const scaling = stage.getBoundingClientRect().width / stage.offsetWidth;
    const ratio = devicePixelRatio * (Math.abs(scaling - 1) > 0.01 ? scaling : 1);
    const room = Math.min(stage.clientWidth, stage.clientHeight);
    const size = canvasSize(room * ratio);
    const side = size < room * ratio - 32 ? room : size / ratio;
    const markRatio = size / Math.min(side, MARKED_SIDE);
    const changed = size !== this.size || markRatio !== this.#ratio;
    if (size > 0) this.#resize(size, markRatio);
    else this.size = 0;
    this.canvas.style.width = this.canvas.style.height = `${side || 0}px`;
    return changed && size > 0;
  }

  fitPaper() {
    this.#resize(PRINT_SIZE, PRINT_SIZE / MARKED_SIDE);
  }

  /** @param {number} size @param {number} ratio */
  #resize(size, ratio) {
    if (this.canvas.width !== size || this.canvas.height !== size) this.canvas.width = this.canvas.height = size;
    this.size = size;
    this.#ratio = ratio;
  }

  /** Where a state's board lies, once any animation has ended. @param {State} state */
  geometry(state, view = viewOf(state)) {
    return geometryOf(view, extentOf(state), this.size || 1, this.#ratio);
  }

  /** @param {State} state @param {Cell} cell */
  cellRect(state, { row, col }) {
    const [box, { left, top, scale, size }] = [this.canvas.getBoundingClientRect(), this.geometry(state)];
    const [across, down] = [box.width / size, box.height / size];
    return new DOMRect(
      box.x + (left + col * scale) * across,
      box.y + (top + row * scale) * down,
      scale * across,
      scale * down,
    );
  }

  /** @param {State} state @param {{dark: boolean, still: boolean}} look @returns {boolean} whether another frame is due */
  draw(state, { dark, still }) {
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context || this.size === 0) return false;
    const arrived = this.#animate(state, still);
    const view = this.#animation ? between(this.#animation.from, viewOf(state), arrived) : viewOf(state);
    const [scene, at] = [sceneOf(state, dark), this.geometry(state, view)];
    core.paint(context, scene, at.size, at.left, at.top, at.scale, at.ratio);
    const pen = new Pen(context, at, this.#paletteOf(state, scene));
    drawLabels(pen, scene, state);
    if (state.mode === "learn") drawStep(pen, scene, state, arrived);
    if (activityOf(state) === "predict") drawQuestion(pen, scene, state, arrived);
    drawFindings(pen, state);
    drawSpecial(pen, state);
    drawCursor(pen, scene, state);
    this.#drawn = { state, view };
    return arrived < 1;
  }

  /** It is kept, as a drag would ask for the same one on every frame. @param {State} state @param {Scene} scene */
  #paletteOf(state, scene) {
    const key = [activityOf(state), scene.k, scene.colors, scene.dark].join();
    if (this.#colours?.key !== key) this.#colours = { key, palette: core.palette(scene) };
    return this.#colours.palette;
  }

  /** Only a single step forward is animated; a jump shows at once. @param {State} state @param {boolean} still @returns {number} how far it has come */
  #animate(state, still) {
    const [drawn, now] = [this.#drawn, performance.now()];
    /** @param {State} state */
    const position = (state) => (state.mode === "learn" ? state.step : quizOf(state).answered);
    const moved =
      drawn?.state.mode === state.mode && boardKey(drawn.state) === boardKey(state)
        ? position(state) - position(drawn.state)
        : NaN;
    if (moved !== 0 || still || state.view !== drawn?.state.view) {
      this.#animation = drawn && moved === 1 && !still ? { start: now, from: drawn.view } : null;
    }
    const time = this.#animation ? (now - this.#animation.start) / ANIMATION_MILLISECONDS : 1;
    if (time < 1) return time * (2 - time);
    this.#animation = null;
    return 1;
  }
}

/** @param {View} from @param {View} to @param {number} part @returns {View} */
function between(from, to, part) {
  /** @param {number} a @param {number} b */
  const mix = (a, b) => a + (b - a) * part;
  return { zoom: 1 / mix(1 / from.zoom, 1 / to.zoom), x: mix(from.x, to.x), y: mix(from.y, to.y) };
}
