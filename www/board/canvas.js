// The board's canvas: its size, and one frame's drawing.

/** @import { Cell, Viewport } from "../../build/tromino.js" */
/** @import { Camera, State } from "../state.js" */
import { h, render } from "preact";
import * as core from "../core.js";
import { differ } from "../state.js";
import { cameraOf, sideOf } from "./camera.js";
import { canvasSize, clipOf } from "./geometry.js";
import { Rulers } from "./rulers.jsx";

const ANIMATION_MILLISECONDS = 280;
const PRINT_SIZE = 2048;
/** On a board wider than this many CSS pixels, as on a projector, lines and marks grow with it. */
const MARKED_SIDE = 704;

export class BoardCanvas {
  /** The canvas's side in its own pixels: 0 while it has no room. */
  #size = 0;
  #ratio = 1;
  /** The canvas's side in the rulers' em: 0 while they are hidden. */
  #rulersSize = 0;
  /** @type {{state: State, camera: Camera} | null} */
  #drawn = null;
  /** @type {{start: number, from: Camera} | null} */
  #animation = null;

  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} stage the box that it may fill */
  constructor(canvas, stage) {
    this.canvas = canvas;
    this.stage = stage;
    this.rulers = /** @type {HTMLElement} */ (canvas.nextElementSibling);
  }

  /** Takes the largest square that fits, with a pixel for each of the screen's. @returns {boolean} whether it has to be drawn again */
  fit() {
    const { stage, canvas } = this;
    // A slide deck scales the stage with a transform, which only the bounding box shows.
    const scaling = stage.getBoundingClientRect().width / stage.offsetWidth;
    const ratio = devicePixelRatio * (Math.abs(scaling - 1) > 0.01 ? scaling : 1);
    const room = Math.min(stage.clientWidth, stage.clientHeight);
    const size = canvasSize(room * ratio);
    const isStretched = size < room * ratio - 32;
    const side = isStretched ? room : size / ratio;
    const { display, fontSize } = getComputedStyle(this.rulers);
    this.#rulersSize = display === "none" ? 0 : side / Number.parseFloat(fontSize);
    for (const { style } of [canvas, this.rulers]) style.width = style.height = `${side}px`;
    return this.#resize(size, size / Math.min(side, MARKED_SIDE) || 1);
  }

  fitPaper() {
    return this.#resize(PRINT_SIZE, PRINT_SIZE / MARKED_SIDE);
  }

  /** @param {number} size @param {number} ratio */
  #resize(size, ratio) {
    const hasChanged = size !== this.#size || ratio !== this.#ratio;
    this.#size = size;
    this.#ratio = ratio;
    return hasChanged;
  }

  /** Frees the pixels until the next `draw`. The canvas keeps its place on the page. */
  release() {
    if (this.canvas.width > 0) this.canvas.width = this.canvas.height = 0;
    this.#drawn = null;
  }

  /** Where a state's board lies, once any animation has ended. @param {State} state @returns {Viewport} */
  viewport(state, { zoom, x, y } = cameraOf(state)) {
    const size = this.#size || 1;
    const whole = size * zoom;
    const left = 0 - Math.round(x * whole);
    const top = 0 - Math.round(y * whole);
    return { size, left, top, scale: whole / sideOf(state), ratio: this.#ratio };
  }

  /** @param {State} state @param {Cell} cell */
  cellRect(state, { row, col }) {
    const box = this.canvas.getBoundingClientRect();
    const { left, top, scale, size } = this.viewport(state);
    const across = box.width / size;
    const down = box.height / size;
    const x = box.x + (left + col * scale) * across;
    const y = box.y + (top + row * scale) * down;
    return new DOMRect(x, y, scale * across, scale * down);
  }

  get isAnimating() {
    return this.#animation !== null && this.#size > 0;
  }

  /** @param {State} state */
  draw(state) {
    const { canvas } = this;
    if (canvas.height !== this.#size || canvas.width !== this.#size) canvas.width = canvas.height = this.#size;
    const context = canvas.getContext("2d", { alpha: false });
    if (!context || this.#size === 0) return;
    const arrived = this.#animate(state);
    const camera = this.#animation ? between(this.#animation.from, cameraOf(state), arrived) : cameraOf(state);
    const overlay = { cursor: state.cursor, marksCursor: state.cursor?.by !== "mouse", arrived };
    const viewport = this.viewport(state, camera);
    core.paint(context, state.scene, viewport, overlay);
    canvas.style.clipPath = clipOf(viewport, state.view);
    render(this.#rulersSize > 0 && h(Rulers, { state, camera, size: this.#rulersSize }), this.rulers);
    this.#drawn = { state, camera };
  }

  /** Only a single step forward is animated; a jump shows at once. @param {State} state @returns {number} how far it has come */
  #animate(state) {
    const drawn = this.#drawn;
    const now = performance.now();
    const isStill = state.host.isPrinting || state.host.prefersStill;
    const isSameWalk = drawn && !differ(drawn.state, state, "mode", "k", "row", "col", "walk");
    const moved = isSameWalk ? stepsTaken(state) - stepsTaken(drawn.state) : Number.NaN;
    if (moved !== 0 || isStill || state.camera !== drawn?.state.camera) {
      this.#animation = drawn && moved === 1 && !isStill ? { start: now, from: drawn.camera } : null;
    }
    const time = this.#animation ? (now - this.#animation.start) / ANIMATION_MILLISECONDS : 1;
    if (time < 1) return time * (2 - time);
    this.#animation = null;
    return 1;
  }
}

/** How far a lesson or a quiz has come. @param {State} state */
function stepsTaken({ scene: { content } }) {
  if (typeof content === "string") return Number.NaN;
  if ("lesson" in content) return content.lesson.step;
  return "quiz" in content ? content.quiz.quiz.answered : Number.NaN;
}

/** @param {Camera} from @param {Camera} to @param {number} part @returns {Camera} */
function between(from, to, part) {
  /** @param {number} a @param {number} b */
  const mix = (a, b) => a + (b - a) * part;
  return { zoom: 1 / mix(1 / from.zoom, 1 / to.zoom), x: mix(from.x, to.x), y: mix(from.y, to.y) };
}
