// Writes reveal.js decks.

import { cpSync } from "node:fs";
import path from "node:path";
import { inRoot } from "../../tools/lib/run.js";
import { folder, host, SCRIPT } from "./harness.js";

cpSync(inRoot("node_modules/reveal.js/dist"), path.join(folder, "reveal"), { recursive: true });

export const iframe = (address, attributes = "src") =>
  `<iframe title="Board" width="900" height="600" ${attributes}="${address}"></iframe>`;

/** A deck of four slides, with this on the second. */
export function deck(content) {
  const slides = ["One", content, "Three", "Four"].map((slide) => `<section>${slide}</section>`).join("");
  return host(
    `<div class="reveal"><div class="slides">${slides}</div></div>
    <script src="reveal/reveal.js"></script><script>Reveal.initialize({transition: "none", hash: true})</script>`,
    `<link rel="stylesheet" href="reveal/reveal.css">${SCRIPT}`,
  );
}
