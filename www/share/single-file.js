// Makes `index.html` into one file that needs no other. The build and the Share panel both do it this way.

/** In ASCII, which survives a server's wrong charset. @param {string} page the text of `index.html` @param {string} script */
export const withScript = (page, script) =>
  page
    .replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`)
    .replace(/<script src="[^"]*"([^>]*)>/, (_, rest) => `<script${rest}>${script}`);
