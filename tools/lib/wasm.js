// Builds the core for the page: `build/core.wasm`, with its glue `build/tromino.js` and the glue's types.

import { WASM_TARGET } from "./install.js";
import { inTarget, packaged, run } from "./run.js";

/** Cargo's options for the core as the page has it. */
export const WASM_OPTIONS = ["--locked", "--no-default-features", "--features", "wasm"];

/** What every browser at the floor has. */
const WASM_FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "multivalue",
  "reference-types",
];

/** @param {{debug?: boolean}} options `debug` keeps the functions' names, for stack traces and profiles */
export function buildWasm({ debug }) {
  const library = ["--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET];
  run("cargo", ["rustc", ...WASM_OPTIONS, ...library]);

  const compiled = inTarget(WASM_TARGET, "wasm", "tromino.wasm");
  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", "--example", "bindgen", "--", compiled, "build"]);

  const features = WASM_FEATURES.map((name) => `--enable-${name}`);
  const names = debug ? ["--debuginfo"] : ["--strip-producers", "--strip-target-features"];
  const files = ["build/tromino_bg.wasm", "--output", "build/core.wasm"];
  packaged("binaryen", "wasm-opt", ["-Oz", ...names, ...features, ...files]);
}
