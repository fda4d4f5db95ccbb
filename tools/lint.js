// `npm run lint`: the formatters, the linters, the type checker and the size budget.

import { build } from "./lib/bundle.js";
import { installRustLinters, WASM_TARGET } from "./lib/install.js";
import { fail, packaged, run } from "./lib/run.js";
import { BUDGET_KILOBYTES, gzippedKilobytes } from "./lib/size.js";
import { WASM_OPTIONS } from "./lib/wasm.js";

// The type checker reads the declarations that the build writes for the wasm.
await build();
installRustLinters();
run("cargo", ["fmt", "--all", "--check"]);
for (const build of [
  ["--locked", "--workspace", "--all-targets", "--all-features"],
  ["--locked", "--all-targets"],
  ["--locked", "--no-default-features"],
  [...WASM_OPTIONS, "--target", WASM_TARGET],
]) {
  run("cargo", ["clippy", ...build, "--", "-D", "warnings"]);
}
packaged("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
packaged("typescript", "tsc", []);

const size = gzippedKilobytes();
if (size > BUDGET_KILOBYTES) fail(`dist/tromino.js is ${size} KB gzipped, over its budget of ${BUDGET_KILOBYTES} KB.`);
console.log(`No findings. dist/tromino.js is ${size} KB gzipped, of ${BUDGET_KILOBYTES} KB.`);
