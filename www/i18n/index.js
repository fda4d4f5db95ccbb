// Words messages in English or Chinese. The core's catalogues are the ones that the command uses.
//
// In a template, `{name}` is an argument, `{@name}` the template that the argument names, and `{name|one|many}` the
// word that agrees with it.

/** @import { Message } from "../core.js" */
import checkEn from "../../src/message/check.en.json";
import checkZh from "../../src/message/check.zh.json";
import coreEn from "../../src/message/core.en.json";
import coreZh from "../../src/message/core.zh.json";
import pageEn from "./page.en.json";
import pageZh from "./page.zh.json";
import en from "./start.en.json";
import zh from "./start.zh.json";

/** @type {Record<string, Record<string, string>>} */
const TEMPLATES = { en: { ...checkEn, ...coreEn, ...pageEn, ...en }, zh: { ...checkZh, ...coreZh, ...pageZh, ...zh } };

export const LANGUAGES = Object.keys(TEMPLATES);

/** @typedef {(message: string | Message, args?: Record<string, string | number>) => string} Translate */

/** @param {string} tag such as `zh-CN` */
export const languageOf = (tag) => (/^\s*zh\b/i.test(tag.replace("_", "-")) ? "zh" : "en");

/** @param {string} language @returns {Translate} */
export function translator(language) {
  /** @param {string} code */
  const template = (code) => TEMPLATES[language][code] ?? code;
  /** @type {Translate} */
  const translate = (message, args = {}) => {
    if (typeof message !== "string") {
      const next = message.then ? template("sentence-gap") + translate(message.then) : "";
      return translate(message.code, message.args) + next;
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
