// Words messages in English or Chinese. The core's catalogues are the ones that the command uses.
//
// In a template, `{name}` is an argument, `{@name}` the template that the argument names, and `{name|one|many}` the
// word that agrees with it.

/** @import { Message } from "../core.js" */
import { texts } from "../core.js";
import en from "./start.en.json";
import zh from "./start.zh.json";

/** What may have to be said before the core has loaded, or if it cannot. @type {Record<string, Record<string, string>>} */
const AT_START = { en, zh };

export const LANGUAGES = Object.keys(AT_START);

/** @typedef {(message: string | Message, args?: Record<string, string | number>) => string} Translate */

/** @param {string} tag such as `zh-CN` */
export const languageOf = (tag) => (/^\s*zh\b/i.test(tag.replace("_", "-")) ? "zh" : "en");

/** @param {string} language @returns {Translate} */
export function translator(language) {
  /** @param {string} code */
  const template = (code) => texts.templates[language]?.[texts.codes.indexOf(code)] ?? AT_START[language][code] ?? code;
  /** @type {Translate} */
  const translate = (message, args = {}) => {
    if (typeof message !== "string") {
      const next = message.then ? template("sentence-gap") + translate(message.then) : "";
      return translate(message.code, Object.fromEntries(message.args)) + next;
    }
    return template(message).replace(/\{(@?)([\w-]+)(?:\|(.*?)\|(.*?))?\}/g, (_, named, name, one, many) => {
      const value = String(args[name]);
      if (one !== undefined) return value === "1" ? one : many;
      return named ? template(value) : value;
    });
  };
  return translate;
}

/** A count with its thousands marked, as both languages do. `Intl` would slow the first frame. @param {number} count */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
