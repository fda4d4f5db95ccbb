// Gives a shadow root the element's style.

import css from "./index.css";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** A strict CSP blocks `<style>` but not an adopted sheet, which Safari has from 16.4. @param {ShadowRoot} root */
export function addStyle(root) {
  if (!root.adoptedStyleSheets)
    return void root.append(Object.assign(document.createElement("style"), { textContent: css }));
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
}
