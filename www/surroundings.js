// What a board takes from the page and the device around it, and word of any change in that.

/** @param {Element} element @returns {string} */
export function nearestLanguage(element) {
  const root = element.getRootNode();
  const own = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? nearestLanguage(root.host) : navigator.language);
}

/**
 * @param {HTMLElement} frame
 * @param {{refit: () => void, redraw: () => void, print: (isPrinting: boolean) => void}} on
 * @param {AbortSignal} signal ends all watching
 */
export function watchSurroundings(frame, { refit, redraw, print }, signal) {
  const options = { signal };
  // A slide deck rescales on these, without changing any size that can be observed.
  addEventListener("resize", () => requestAnimationFrame(refit), options);
  frame.addEventListener("pointerenter", refit, options);
  addEventListener("beforeprint", () => print(true), options);
  addEventListener("afterprint", () => print(false), options);
  document.addEventListener("visibilitychange", redraw, options);
  document.addEventListener("fullscreenchange", redraw, options);
  frame.addEventListener("contextrestored", redraw, { signal, capture: true });

  function watchRatio() {
    const leaves = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [refit, watchRatio]) leaves.addEventListener("change", listener, { signal, once: true });
  }
  watchRatio();

  const languages = new MutationObserver(redraw);
  languages.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => languages.disconnect());
}
