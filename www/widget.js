// One board's state and its life: attributes in, events out, and a redraw for each change.

/** @import { Message } from "./core.js" */
/** @import { Change, Settings, State } from "./state/state.js" */
import { judge, PROGRESS } from "./attributes.js";
import * as core from "./core.js";
import { Screen } from "./screen.js";
import { recheck } from "./state/check.js";
import { advance, STEP_MILLISECONDS } from "./state/lesson.js";
import { resultOf } from "./state/practice.js";
import { configure } from "./state/settings.js";
import { DEFAULTS, INITIAL, SETTINGS } from "./state/state.js";

export class Widget {
  state = INITIAL;
  isLoaded = false;
  isStandalone = false;
  /** The attributes that were set since they were last found good. @type {Set<string>} */
  #fresh = new Set();
  #isJudgementDue = false;
  #isReflecting = false;
  #beat = 0;

  /** @param {HTMLElement} host @param {string} scriptAddress */
  constructor(host, scriptAddress) {
    this.host = host;
    this.scriptAddress = scriptAddress;
    this.screen = new Screen(this);
    this.ready = this.#load();
    // The element shows the failure itself, so a host that never asks for `ready` has nothing to handle.
    this.ready.catch(() => {});
  }

  async #load() {
    try {
      await core.load();
    } catch (cause) {
      const problem = core.message(typeof WebAssembly === "object" ? "wasm-blocked" : "wasm-missing");
      this.state = { ...this.state, problems: [problem] };
      this.screen.update();
      this.#report(problem);
      throw new Error(this.screen.translator()(problem), { cause });
    }
    this.isLoaded = true;
    this.#judge({ final: true });
    this.screen.update();
  }

  /** For the standalone page's board, which has the window to itself. */
  standAlone() {
    this.isStandalone = true;
    this.ready = this.screen.showBoardFirst(this.ready);
    this.ready.catch(() => {});
  }

  connect() {
    const { check } = this.current();
    if (check.text && !check.report) this.#commit(recheck(this.state));
    this.screen.connect();
  }

  /** A report is all that a board keeps in wasm memory. It is made again if the element comes back. */
  disconnect() {
    this.screen.disconnect();
    const { check } = this.state;
    this.#commit({ ...this.state, playing: false, cursor: null, check: { ...check, report: null } });
  }

  /** @param {string} name */
  noteAttribute(name) {
    if (this.#isReflecting) return;
    this.#fresh.add(name);
    if (this.#isJudgementDue) return;
    this.#isJudgementDue = true;
    // Good values are taken at once. A bad one may yet be mended by the rest of this task, so it waits for the next.
    queueMicrotask(
      () => this.#judge({ final: false }) || setTimeout(() => this.#isJudgementDue && this.#judge({ final: true })),
    );
  }

  /** The state, with what a script has just set if that is good. */
  current() {
    if (this.#isJudgementDue) this.#judge({ final: false });
    return this.state;
  }

  /** A property's value. Until it has been judged, that is what was set. @param {keyof Settings} name */
  setting(name) {
    if (!this.#isJudgementDue || !this.#fresh.has(name)) return this.state[name];
    const text = this.host.getAttribute(name) ?? DEFAULTS[name];
    return typeof DEFAULTS[name] === "number" ? Number(text) : text;
  }

  /** @param {{final: boolean}} when unless it is final, nothing is taken while any value is bad @returns {boolean} whether it is done */
  #judge({ final }) {
    if (!this.isLoaded) return true;
    const { settings, problems } = judge((name) => this.host.getAttribute(name), this.#fresh, this.state);
    if (problems.size > 0 && !final) return false;
    const known = this.state.problems.map((problem) => JSON.stringify(problem));
    const [before, after] = [this.state, configure(settings)(this.state)];
    this.#isJudgementDue = false;
    this.#fresh = new Set(problems.keys());
    this.#commit(problems.size + known.length > 0 ? { ...after, problems: [...problems.values()] } : after);
    this.#reflect(PROGRESS.filter((name) => !problems.has(name) && after[name] !== before[name]));
    for (const problem of problems.values()) if (!known.includes(JSON.stringify(problem))) this.#report(problem);
    return true;
  }

  /** Shows a problem that is no attribute's. @param {Message} problem */
  complain(problem) {
    if (this.#isJudgementDue) this.#judge({ final: true });
    this.#commit({ ...this.state, problems: [...this.state.problems, problem] });
    this.#report(problem);
  }

  /** Does what a person asked for. @param {Change} change */
  act = (change) => {
    if (this.#isJudgementDue) this.#judge({ final: true });
    const [before, after] = [this.state, change(this.state)];
    const changed = SETTINGS.filter((name) => after[name] !== before[name]);
    this.#commit(changed.length > 0 && after.problems.length > 0 ? { ...after, problems: [] } : after);
    if (changed.length > 0) {
      // What the person now sees replaces the bad values too.
      this.#reflect(new Set([...changed, ...(before.problems.length > 0 ? ["k", "row", "col", ...this.#fresh] : [])]));
      this.#fresh.clear();
      const { k, row, col, mode, step } = after;
      this.#emit("tromino-change", { k, row, col, mode, step });
    }
    const result = resultOf(before, after);
    if (result) this.#emit("tromino-result", result);
  };

  /** @param {State} state */
  #commit(state) {
    const before = this.state;
    if (state === before) return;
    this.state = state;
    if (before.check.report && before.check.report !== state.check.report) core.releaseReport(before.check.report.id);
    if (state.playing !== before.playing || state.step !== before.step || state.speed !== before.speed) {
      clearTimeout(this.#beat);
      if (state.playing) this.#beat = window.setTimeout(() => this.act(advance), STEP_MILLISECONDS / state.speed);
    }
    this.screen.requestFrame();
  }

  /** @param {Iterable<string>} names */
  #reflect(names) {
    this.#isReflecting = true;
    for (const name of names) {
      const text = String(this.state[/** @type {keyof Settings} */ (name)]);
      if (text) this.host.setAttribute(name, text);
      else this.host.removeAttribute(name);
    }
    this.#isReflecting = false;
  }

  /** @param {Message} problem */
  #report(problem) {
    this.#emit("tromino-error", { code: problem.code, message: this.screen.translator()(problem) });
  }

  /** @param {string} type @param {object} detail */
  #emit(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
