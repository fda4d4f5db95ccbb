// Shows a widget: its shadow tree and canvas, redrawn when the state or the surroundings change.

/** @import { Cell } from "./core.js" */
/** @import { Change, State } from "./state/state.js" */
/** @import { Widget } from "./widget.js" */
import { h, render } from "preact";
import { App } from "./app.jsx";
import { BoardCanvas } from "./board/canvas.js";
import { listenToGestures } from "./board/gestures.js";
import { routeKey } from "./board/keys.js";
import { languageOf, translator } from "./i18n/index.js";
import { addStyle } from "./style/index.js";
import { nearestLanguage, watchSurroundings } from "./surroundings.js";

const HINT_MILLISECONDS = 1500;
/** While these change on every frame, as in a drag, the canvas keeps up and the text is rewritten only so often. */
const FLUID = ["row", "col", "anchor", "cursor", "view"];
const TEXT_MILLISECONDS = 250;
/** A hidden tab gets no frames, so the controls wait for one no longer than this. */
const OPENING_MILLISECONDS = 250;

export class Screen {
  #widget;
  #frame = document.createElement("div");
  /** @type {BoardCanvas | null} */
  #board = null;
  /** Ends all watching of the surroundings. Null while disconnected. @type {AbortController | null} */
  #watch = null;
  #resizes = new ResizeObserver(() => this.#refit());
  #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  #prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
  #box = { width: 0, height: 0 };
  #request = 0;
  #hintTimer = 0;
  /** The state whose text shows, and since when. @type {{state: State, time: number} | null} */
  #rendered = null;
  /** When the last three frames were drawn. */
  #frameTimes = [-Infinity, -Infinity, -Infinity];
  #isPrinting = false;
  #isOpening = false;

  /** @param {Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    const root = widget.host.attachShadow({ mode: "open" });
    addStyle(root);
    root.append(this.#frame);
    this.#frame.className = "frame";
    this.#frame.addEventListener("keydown", (event) => widget.isLoaded && routeKey(event, widget));
  }

  translator() {
    const { host, isLoaded, state } = this.#widget;
    const around = host.parentElement ?? host;
    return translator((isLoaded && state.lang) || languageOf(nearestLanguage(isLoaded ? around : host)));
  }

  connect() {
    this.#watch = new AbortController();
    const [{ signal }, redraw] = [this.#watch, () => this.#redrawAll()];
    watchSurroundings(this.#frame, { refit: () => this.#refit(), redraw, print: (on) => this.#print(on) }, signal);
    this.#prefersDark.addEventListener("change", redraw, { signal });
    this.update();
  }

  disconnect() {
    this.#watch?.abort();
    this.#watch = null;
    this.#resizes.disconnect();
  }

  /** Keeps the controls out of the first frame, which they would delay. @param {Promise<void>} drawn */
  async showBoardFirst(drawn) {
    this.#isOpening = true;
    await drawn;
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, OPENING_MILLISECONDS);
    });
    this.#isOpening = false;
    this.#render();
  }

  requestFrame() {
    if (this.#watch) this.#request ||= requestAnimationFrame(() => this.#show());
  }

  /** Measures and draws now. */
  update() {
    const widget = this.#widget;
    if (!this.#watch || !(widget.isLoaded || widget.state.problems.length > 0)) return;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#measure();
    this.#render();
    const canvas = this.#frame.querySelector("canvas");
    if (!canvas?.parentElement) return;
    if (!this.#board) {
      this.#board = new BoardCanvas(canvas);
      listenToGestures(this.#board, widget, () => this.#hintAtWheel());
    }
    this.#resizes.observe(this.#frame);
    this.#resizes.observe(canvas.parentElement);
    this.#board.fit();
    this.#draw();
  }

  /** @param {State} state @param {Cell} cell */
  cellRect(state, cell) {
    // What a script has just set may move the canvas.
    if (this.#request) this.update();
    return this.#board?.cellRect(state, cell) ?? new DOMRect();
  }

  /** @returns {boolean} whether the size has changed */
  #measure() {
    const [before, { clientWidth: width, clientHeight: height }] = [this.#box, this.#frame];
    this.#box = { width, height };
    return width !== before.width || height !== before.height;
  }

  #refit() {
    if (!this.#watch || this.#isPrinting) return;
    if (this.#measure()) this.#render();
    if (this.#board?.fit()) this.#draw();
  }

  #show() {
    this.#request = 0;
    if (this.#rendered?.state !== this.#widget.state) {
      // The text catches up on the first frame that brings no change.
      if (this.#isFlowing()) requestAnimationFrame(() => this.#request || this.#render());
      else this.#render();
    }
    this.#draw();
  }

  /** For a change in the surroundings, which the state does not show. */
  #redrawAll() {
    this.#rendered = null;
    this.requestFrame();
  }

  /** Controls are renewed at once after one is used, so that none acts on a state that has gone. @param {Change} change */
  #actByControl = (change) => {
    this.#widget.act(change);
    this.#render();
  };

  #isFlowing() {
    const [{ state }, rendered, now] = [this.#widget, this.#rendered, performance.now()];
    const isRapid = now - this.#frameTimes[0] < 70;
    this.#frameTimes = [...this.#frameTimes.slice(1), now];
    if (!isRapid || !rendered || now - rendered.time > TEXT_MILLISECONDS) return false;
    return /** @type {(keyof State)[]} */ (Object.keys(state)).every(
      (name) => state[name] === rendered.state[name] || FLUID.includes(name),
    );
  }

  #isDark() {
    const { theme } = this.#widget.state;
    return !this.#isPrinting && (theme === "auto" ? this.#prefersDark.matches : theme === "dark");
  }

  #render() {
    const { state, host, isLoaded, isStandalone, scriptAddress } = this.#widget;
    if (!isLoaded && state.problems.length === 0) return;
    this.#rendered = { state, time: performance.now() };
    const context = {
      ...this.#box,
      host,
      isLoaded,
      isOpening: this.#isOpening,
      isStandalone,
      scriptAddress,
      dark: this.#isDark(),
      hintsAtWheel: this.#hintTimer > 0,
    };
    render(h(App, { state, act: this.#actByControl, t: this.translator(), context }), this.#frame);
  }

  #draw() {
    const still = this.#isPrinting || this.#prefersStill.matches;
    if (this.#board?.draw(this.#widget.state, { dark: this.#isDark(), still })) this.requestFrame();
  }

  /** @param {boolean} isPrinting */
  #print(isPrinting) {
    this.#isPrinting = isPrinting;
    if (!isPrinting) return this.update();
    this.#board?.fitPaper();
    this.#render();
    this.#draw();
  }

  #hintAtWheel() {
    if (this.#hintTimer === 0) this.#redrawAll();
    clearTimeout(this.#hintTimer);
    this.#hintTimer = window.setTimeout(() => {
      this.#hintTimer = 0;
      this.#redrawAll();
    }, HINT_MILLISECONDS);
  }
}
