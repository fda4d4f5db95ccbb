// Keeps text as text in the HTML that the page writes.

/** @param {string | number} text */
export const escapeHtml = (text) =>
  String(text)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll("&#38;", "&amp;");
