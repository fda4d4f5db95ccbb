// Compresses the core and the page's text. The page's code cannot be, as a strict CSP forbids `eval`.

import { readFileSync, writeFileSync } from "node:fs";
import { inRoot, tool } from "./run.js";

const LANGUAGES = ["en", "zh"];

/** The page's own messages, and those that it shares with the command. @param {string} language @returns {Record<string, string>} */
function catalogue(language) {
  const parts = ["src/messages/check", "src/messages/core", "www/i18n/page"];
  return Object.assign(
    {},
    ...parts.map((part) => JSON.parse(readFileSync(inRoot(`${part}.${language}.json`), "utf8"))),
  );
}

/** The archive in base64. Its text is the `texts` of `www/core.js`. */
export function archive() {
  const codes = Object.keys(catalogue(LANGUAGES[0]));
  const templates = LANGUAGES.map((language) => {
    const own = catalogue(language);
    return [language, codes.map((code) => own[code])];
  });
  const page = readFileSync(inRoot("index.html"), "utf8");
  writeFileSync(inRoot("build/text.json"), JSON.stringify({ page, codes, templates: Object.fromEntries(templates) }));
  return tool("pack", ["build/core.wasm", "build/text.json"], { stdio: "pipe" });
}
