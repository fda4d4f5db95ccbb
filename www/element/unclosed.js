// HTML reads `<tromino-board />` as an opening tag, so the rest of the parent ends up inside the board, unseen.

import { WORDS } from "../i18n/index.js";
import { nearestLanguage } from "./host-page.js";

/**
 * An unclosed board has content, and nothing after it, not even a line break. A framework writes fallback content
 * that way too, but with no white space around it. Such content is not ours to move, so it gets the warning alone.
 * @param {HTMLElement} element
 */
export function mendUnclosedTag(element) {
  function mend() {
    if (element.nextSibling || !(element.firstElementChild || element.textContent.trim())) return;
    console.warn(WORDS[nearestLanguage(element)].problem.unclosed, element);
    if (/^\s|\s$|<tromino-board/.test(element.innerHTML)) element.after(...element.childNodes);
  }
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mend);
  else queueMicrotask(mend);
}
