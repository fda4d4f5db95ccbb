// What a board takes from the page and the device around it.

/** @import { Language } from "../../build/tromino.js" */
/** @import { Change } from "../state.js" */
import { languageOfTag } from "../i18n/index.js";

/**
 * @typedef {object} Host
 * @property {number} width of the element, in CSS pixels
 * @property {number} height
 * @property {Language} language
 * @property {boolean} prefersDark
 * @property {boolean} prefersStill
 * @property {boolean} isConnected
 * @property {boolean} isFullScreen
 * @property {boolean} isPrinting
 * @property {boolean} isStandalone it is the standalone page's own board
 * @property {string} scriptAddress where the bundle was loaded from, if that is known
 */

const DARK = "(prefers-color-scheme: dark)";
const STILL = "(prefers-reduced-motion: reduce)";

/** @param {Partial<Host>} facts @returns {Change} */
export const withHost = (facts) => (state) => {
  const isNews = Object.entries(facts).some(([name, value]) => Reflect.get(state.host, name) !== value);
  return isNews ? { ...state, host: { ...state.host, ...facts } } : state;
};

/** @param {Element} element @returns {Language} */
export function nearestLanguage(element) {
  const root = element.getRootNode();
  const tag = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  if (tag) return languageOfTag(tag);
  return root instanceof ShadowRoot ? nearestLanguage(root.host) : languageOfTag(navigator.language);
}

/** All that can be known without a layout. @param {HTMLElement} element */
export const lookAround = (element) => ({
  language: nearestLanguage(element.parentElement ?? element),
  prefersDark: matchMedia(DARK).matches,
  prefersStill: matchMedia(STILL).matches,
  isConnected: element.isConnected,
  isFullScreen: element.matches(":fullscreen"),
});

/**
 * @param {ShadowRoot} root
 * @param {object} on
 * @param {() => void} on.change something that `lookAround` gives may have changed
 * @param {() => void} on.rescale the canvas may need another size, or have lost its picture
 * @param {(isPrinting: boolean) => void} on.print
 * @param {AbortSignal} signal ends all watching
 */
export function watchHostPage(root, { change, rescale, print }, signal) {
  const options = { signal };
  for (const query of [DARK, STILL]) matchMedia(query).addEventListener("change", change, options);
  document.addEventListener("fullscreenchange", change, options);
  const languages = new MutationObserver(change);
  languages.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
  signal.addEventListener("abort", () => languages.disconnect());

  // A slide deck rescales on the first two, without changing any size that can be observed.
  addEventListener("resize", rescale, options);
  root.host.addEventListener("pointerenter", rescale, options);
  document.addEventListener("visibilitychange", rescale, options);
  root.addEventListener("contextrestored", rescale, { signal, capture: true });
  function watchRatio() {
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [rescale, watchRatio]) present.addEventListener("change", listener, { signal, once: true });
  }
  watchRatio();

  addEventListener("beforeprint", () => print(true), options);
  addEventListener("afterprint", () => print(false), options);
}
