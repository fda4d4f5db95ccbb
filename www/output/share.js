// The link, the snippets and the single file that reproduce a board.

/** @import { Settings } from "../state/state.js" */
import page from "../../index.html";
import { DEFAULTS, SETTINGS } from "../state/state.js";
import { escapeHtml } from "./markup.js";
import { withScript } from "./single-file.js";

/**
 * The settings worth writing down: the board, and whatever else is not as it would be anyway.
 * @param {Settings} settings
 * @param {Record<string, unknown>} [implied] values that stand in for the defaults
 * @returns {[string, string][]}
 */
export function entriesOf(settings, implied = {}) {
  /** @param {keyof Settings} name */
  const matters = (name) =>
    ["k", "row", "col"].includes(name) || String(settings[name]) !== String(implied[name] ?? DEFAULTS[name]);
  return SETTINGS.filter(matters).map((name) => [name, String(settings[name])]);
}

/** Valid settings have no character that an address must escape. @param {[string, string][]} entries */
export const hashOf = (entries) => `#${entries.map((entry) => entry.join("=")).join("&")}`;

/** @param {Settings} settings */
const openingTag = (settings) =>
  `<tromino-board${entriesOf(settings)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join("")}>`;

/** Whether other people could open an address: not a file, and not this machine. @param {string} address */
export function isHosted(address) {
  try {
    const { protocol, hostname } = new URL(address);
    return /^https?:$/.test(protocol) && !/^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
  } catch {
    return false;
  }
}

/** The address of a file beside the page, or its bare name while the page has no address. @param {string} name @param {string} address */
export const beside = (name, address) => (address ? new URL(name, address).href : name);

/** @param {Settings} settings @param {string} address of `tromino.html`, if known */
export const link = (settings, address) =>
  (address.replace(/#.*/s, "") || "tromino.html") + hashOf(entriesOf(settings));

/** An editor that strips the frame still leaves the link. @param {string} href @param {string} title @param {string} linkText */
export const iframeSnippet = (href, title, linkText) =>
  `<iframe src="${escapeHtml(href)}" title="${escapeHtml(title)}" width="100%" height="600" style="border:0" ` +
  `allow="fullscreen; clipboard-write"></iframe>\n<p><a href="${escapeHtml(href)}">${escapeHtml(linkText)}</a></p>`;

/** @param {Settings} settings @param {string} src of `tromino.js` */
export const elementSnippet = (settings, src) =>
  `<script src="${escapeHtml(src)}"></script>\n${openingTag(settings)}</tromino-board>`;

/** The text of `tromino.js`. */
export const ownSource = () => `(${trominoBundle})();\n`;

/** @param {Settings} settings */
export const singleFile = (settings) =>
  withScript(
    page.replace("<tromino-board>", () => openingTag(settings)),
    ownSource(),
  );
