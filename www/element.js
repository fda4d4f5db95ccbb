// `<tromino-board>`: the public interface, as `tromino.d.ts` declares it.

/** @import { Settings } from "./state/state.js" */
/** @import { TrominoBoard } from "./tromino.js" */
import * as core from "./core.js";
import { exportBlob } from "./output/export.js";
import { wordedReport } from "./output/report.js";
import { extentOf, sceneOf, stepOf } from "./state/scene.js";
import { SETTINGS } from "./state/state.js";
import { Widget } from "./widget.js";

export const TAG = "tromino-board";

/** `lang` is a property of every element already. */
const PROPERTIES = SETTINGS.filter((name) => name !== "lang");

/** @type {WeakMap<Element, Widget>} */
const widgets = new WeakMap();

/** @param {Element} element */
const widgetOf = (element) => /** @type {Widget} */ (widgets.get(element));

/**
 * @param {string} scriptAddress where this bundle was loaded from, if that is known
 * @param {(widget: Widget) => void} [adopt] is given each board that joins the document, before it is drawn
 */
export function defineElement(scriptAddress, adopt) {
  /** @implements {Pick<TrominoBoard, "ready" | "stepCount" | "tileAt" | "cellRect" | "export" | "check">} */
  class TrominoBoardElement extends HTMLElement {
    static observedAttributes = SETTINGS;

    constructor() {
      super();
      widgets.set(this, new Widget(this, scriptAddress));
    }

    connectedCallback() {
      // A property that was set before the element was defined hides the accessor.
      for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      adopt?.(widgetOf(this));
      widgetOf(this).connect();
    }

    disconnectedCallback() {
      widgetOf(this).disconnect();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      widgetOf(this).noteAttribute(name);
    }

    get ready() {
      return widgetOf(this).ready;
    }

    get stepCount() {
      return widgetOf(this).isLoaded ? stepOf(widgetOf(this).current()).lastStep : 0;
    }

    /** @param {number} row @param {number} col */
    tileAt(row, col) {
      const { cover, number } = core.describe(sceneOf(stateWithCell(widgetOf(this), row, col)), row, col);
      return cover === "tile" || cover === "special" ? number : null;
    }

    /** @param {number} row @param {number} col */
    cellRect(row, col) {
      return widgetOf(this).screen.cellRect(stateWithCell(widgetOf(this), row, col), { row, col });
    }

    /** @type {TrominoBoard["export"]} */
    export(format, options) {
      const widget = widgetOf(this);
      return whenReady(widget, () =>
        exportBlob(widget.current(), widget.screen.translator(), String(format), options ?? {}),
      );
    }

    /** @type {TrominoBoard["check"]} */
    check(text, options) {
      const widget = widgetOf(this);
      return whenReady(widget, () =>
        wordedReport(widget.current(), widget.screen.translator(), String(text), options ?? {}),
      );
    }
  }

  for (const name of PROPERTIES) Object.defineProperty(TrominoBoardElement.prototype, name, accessor(name));
  customElements.define(TAG, TrominoBoardElement);
}

/** @param {keyof Settings} name @returns {PropertyDescriptor & ThisType<HTMLElement>} */
const accessor = (name) => ({
  configurable: true,
  enumerable: true,
  get() {
    return widgetOf(this).setting(name);
  },
  set(value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  },
});

/** The state, if it has this cell. @param {Widget} widget @param {number} row @param {number} col */
function stateWithCell(widget, row, col) {
  const t = widget.screen.translator();
  if (!widget.isLoaded) throw new Error(t("not-ready"));
  const state = widget.current();
  const { rows, cols } = extentOf(state);
  if (Number.isInteger(row) && Number.isInteger(col) && row >= 0 && col >= 0 && row < rows && col < cols) return state;
  throw new RangeError(t("no-such-cell", { row, col, rows, cols, lastRow: rows - 1, lastCol: cols - 1 }));
}

/** Runs once the core is there, and turns its refusals into errors. @template T @param {Widget} widget @param {() => T | Promise<T>} work @returns {Promise<T>} */
async function whenReady(widget, work) {
  if (!widget.isLoaded) await widget.ready;
  try {
    return await work();
  } catch (thrown) {
    const refusal = core.refusal(thrown);
    throw Object.assign(new RangeError(widget.screen.translator()(refusal)), { code: refusal.code });
  }
}
