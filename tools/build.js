// `npm run build`. After `--`, `--skip-wasm` bundles only the page's code again, and `--debug` keeps the names
// of the core's functions and counts its allocations.

import { build } from "./lib/bundle.js";

await build({ skipWasm: process.argv.includes("--skip-wasm"), debug: process.argv.includes("--debug") });
console.error("Wrote dist/tromino.js and dist/tromino.html.");
