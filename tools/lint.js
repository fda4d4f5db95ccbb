// `npm run lint`: the formatters, the linters, the type checker and the size budget.

import { build } from "./lib/bundle.js";
import { WASM_TARGET } from "./lib/install.js";
import { fail, findProgram, packaged, run } from "./lib/run.js";
import { BUDGET_KILOBYTES, gzippedKilobytes } from "./lib/size.js";

// The type checker reads the declarations that the build writes for the wasm.
await build();
if (!findProgram("cargo-clippy") || !findProgram("cargo-fmt")) run("rustup", ["component", "add", "clippy", "rustfmt"]);
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
for (const feature of ["lean", "debug"])
  run("cargo", ["clippy", "--locked", "--lib", "--features", feature, "--target", WASM_TARGET, "--", "-D", "warnings"]);
packaged("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
packaged("typescript", "tsc", []);

const size = gzippedKilobytes();
if (size > BUDGET_KILOBYTES) fail(`dist/tromino.js is ${size} KB gzipped, over its budget of ${BUDGET_KILOBYTES} KB.`);
console.log(`No findings. dist/tromino.js is ${size} KB gzipped, of ${BUDGET_KILOBYTES} KB.`);
