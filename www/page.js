// The standalone page: keeps the address and its one element in step.

/** @import { Widget } from "./widget.js" */
import { routeKey } from "./board/keys.js";
import { load, message } from "./core.js";
import { languageOf, translator } from "./i18n/index.js";
import { entriesOf, hashOf } from "./output/share.js";
import { SETTINGS } from "./state/state.js";

/** Safari allows 100 address changes in 30 seconds. So many may come at once, and then two a second. */
const BURST = 30;
const WRITE_MILLISECONDS = 500;
/** Changes closer than this are a drag, which a write would slow. */
const PAUSE_MILLISECONDS = 60;

/** @returns {(widget: Widget) => void} which makes the first board that it is given the page's own */
export function startPage() {
  // Compiling starts while the rest of the page is parsed. The element reports a failure.
  load().catch(() => {});
  let isBound = false;
  return (widget) => {
    if (!isBound) bind(widget);
    isBound = true;
  };
}

/** Setting `lang` restyles the whole page, even to the value that it has. @param {string} wanted */
function setLanguage(wanted) {
  const tag = translator(languageOf(wanted))("tag");
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/** @param {Widget} widget */
function bind(widget) {
  const element = widget.host;
  widget.standAlone();
  // A saved file has its state in attributes. The query overrides those, and the hash overrides both.
  const saved = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const implied = { ...saved, ...Object.fromEntries(new URLSearchParams(location.search)) };
  const followLanguage = () => setLanguage(element.lang || navigator.language);

  function readAddress() {
    const hash = new URLSearchParams(location.hash.slice(1));
    const given = { ...implied, ...Object.fromEntries(hash) };
    for (const name of SETTINGS) {
      if (name in given) element.setAttribute(name, given[name]);
      else element.removeAttribute(name);
    }
    followLanguage();
    const unknown = [...hash.keys()].find((key) => !SETTINGS.some((name) => name === key));
    if (unknown === undefined) return;
    const problem = message("unknown-parameter", { name: unknown.slice(0, 40), allowed: SETTINGS.join(", ") });
    widget.ready.then(
      () => widget.complain(problem),
      () => {},
    );
  }

  const writeAddress = rationed(() => {
    try {
      history.replaceState(null, "", location.href.replace(/#.*/s, "") + hashOf(entriesOf(widget.state, implied)));
    } catch {
      // A sandboxed or `srcdoc` frame has no address to write to.
    }
  });

  readAddress();
  addEventListener("hashchange", readAddress);
  element.addEventListener("tromino-change", () => {
    followLanguage();
    writeAddress();
  });
  // The page around a frame cannot hear the element's events.
  element.addEventListener("tromino-result", (event) => {
    if (parent !== window)
      parent.postMessage({ type: event.type, detail: /** @type {CustomEvent} */ (event).detail }, "*");
  });
  // The page is all board, so a clicker works before anything has the focus.
  document.addEventListener(
    "keydown",
    (event) => event.target === document.body && widget.isLoaded && routeKey(event, widget),
  );
}

/** Runs at once if it can, and otherwise when the changes pause and the ration allows. @param {() => void} write */
function rationed(write) {
  let [debt, lastRequest, pausedAt, timer] = [0, -Infinity, 0, 0];
  function attempt() {
    const now = performance.now();
    const wait = Math.max(debt - BURST * WRITE_MILLISECONDS, pausedAt) - now;
    timer = wait > 0 ? window.setTimeout(attempt, wait) : 0;
    if (timer) return;
    debt = Math.max(debt, now) + WRITE_MILLISECONDS;
    write();
  }
  return () => {
    const now = performance.now();
    pausedAt = now - lastRequest < PAUSE_MILLISECONDS ? now + PAUSE_MILLISECONDS : 0;
    lastRequest = now;
    if (!timer) attempt();
  };
}
