// The standalone page: keeps the address and the history in step with its one board.

/** @import { State } from "../state.js" */
/** @import { Parts } from "./element.js" */
import { load } from "../core.js";
import { languageOfTag, refusalOf, WORDS } from "../i18n/index.js";
import { loadTiles } from "../modes/practice/state.js";
import { hashOf, namesWorthWriting } from "../share/links.js";
import { differ, SETTINGS } from "../state.js";
import { Entries } from "./entries.js";
import { withHost } from "./host-page.js";
import { hasNewWork, isWork, restore, workOf } from "./kept-work.js";
import { routeKey } from "./keys.js";
import { throttled } from "./throttled.js";

/** Back and Forward leave these as they are. The first is work, and the others belong to the reader. */
const TIMELESS = ["tiles", "lang", "theme"];

const query = () => Object.fromEntries(new URLSearchParams(location.search));
const hash = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/**
 * Settings over others. Those that give `k` and no rectangle mean the 2^k board, as in links from before there were any.
 * @param {Record<string, string>} under @param {Record<string, string>} over
 */
function overlay(under, over) {
  const { rectangle, specials, ...square } = under;
  return { ...("k" in over ? square : under), ...over };
}

/** @returns {(element: HTMLElement, parts: Parts) => void} which makes the first board that it is given the page's own */
export function startPage() {
  // Compiling starts while the rest of the page is parsed. The element reports a failure, in the page's language.
  load().catch(() => {});
  setLanguage({ ...query(), ...hash() }.lang);
  let isBound = false;
  return (element, parts) => {
    if (isBound) return;
    isBound = true;
    parts.store.update(withHost({ isStandalone: true }));
    followAddress(element, parts);
    // The page around a frame cannot hear the element's events.
    element.addEventListener("tromino-result", ({ type, detail }) => {
      if (parent !== window) parent.postMessage({ type, detail }, "*");
    });
    // The page is all board, so a clicker works before anything has the focus.
    document.addEventListener("keydown", (event) => event.target === document.body && routeKey(event, parts.store));
  };
}

/** Setting `lang` restyles the whole page, even to the value that it has. @param {string | undefined} wanted */
function setLanguage(wanted) {
  const { tag } = WORDS[languageOfTag(wanted || navigator.language)];
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/** @param {HTMLElement} element @param {Parts} parts */
function followAddress(element, { store, attributes }) {
  // A saved file has its settings in attributes. The query overrides those, and the hash overrides both.
  const saved = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const implied = overlay(saved, query());

  /** @param {string[]} names of the settings to take */
  function read(names) {
    const given = overlay(implied, hash());
    for (const name of names) {
      if (name in given) element.setAttribute(name, given[name]);
      else element.removeAttribute(name);
    }
    attributes.read({ final: true });
    const unknown = Object.keys(hash()).find((key) => !SETTINGS.some((name) => name === key));
    if (unknown === undefined) return;
    const blanks = { name: unknown.slice(0, 40), allowed: SETTINGS.join(", ") };
    store.complain(refusalOf("unknown-parameter", (t) => t.problem.unknownParameter(blanks)));
  }

  /** A link with a bad value stays as it was given, so that it can be mended. @param {State} state */
  const hashFor = (state) =>
    state.problems.length > 0 ? location.hash : hashOf(state, namesWorthWriting(state, implied));
  const entries = new Entries();
  const write = (state = store.state) => entries.replace(workOf(state), hashFor(state));
  const rewrite = throttled(write);

  store.subscribe((before, after) => differ(before, after, "lang") && setLanguage(after.lang));
  entries.catchUp();
  read(SETTINGS);
  const entry = history.state;
  if (isWork(entry)) store.update((state) => loadTiles(state.tiles)(restore(entry)(state)));

  store.subscribe((before, after, isByPerson) => {
    if (!isByPerson) return;
    // A frame's entries would join the history of the page around it, and trap its Back button.
    if (differ(before, after, "mode") && parent === window) {
      write(before);
      entries.push(workOf(after), hashFor(after));
    } else if (differ(before, after, ...SETTINGS) || hasNewWork(before, after)) {
      rewrite.request();
    }
  });

  // The work in memory is newer than that of any entry, so it stays, and goes into the entry that is now current.
  addEventListener("popstate", ({ state: entry }) => {
    rewrite.cancel();
    entries.leaveEntry(store.state.problems.length > 0 ? null : hashFor(store.state));
    entries.catchUp();
    read(SETTINGS.filter((name) => !isWork(entry) || !TIMELESS.includes(name)));
    store.update((state) => ({ ...state, drawer: isWork(entry) ? null : state.drawer }));
    write();
  });

  function leavePage() {
    if (!rewrite.isDue()) return;
    rewrite.cancel();
    entries.leavePage(workOf(store.state), hashFor(store.state));
  }
  // A reload takes the entry as it is after the first of these. Safari on iOS has only the second.
  for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, leavePage);
  addEventListener("pageswap", ({ activation }) => {
    if (activation?.navigationType !== "reload") return;
    leavePage();
    entries.keepThroughReload();
  });
}
