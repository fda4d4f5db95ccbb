// The bundle's entry. It defines the element, and in a script marked `data-page` it runs the standalone page too.
// Where there is no DOM, as in a server-side import, it does nothing.

import { startPage } from "./element/address.js";
import { defineElement, TAG } from "./element/element.js";

if (globalThis.customElements && !customElements.get(TAG)) {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  defineElement(script?.src ?? "", script?.hasAttribute("data-page") ? startPage() : undefined);
}
