// Builds the page's wasm in `build/`: `core.wasm` with its glue `tromino.js`, and `unpack.wasm`.

import { WASM_TARGET } from "./install.js";
import { inTarget, packaged, run, tool } from "./run.js";

/** What every browser at the floor has. */
const WASM_FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "multivalue",
  "reference-types",
];

const STRIP = ["--strip-producers", "--strip-target-features"];
/** Enough inlining for the painter's loops, which `opt-level = "z"` slows threefold, and less than "s" would do. */
const INLINING = ["-Cllvm-args=-inline-threshold=15", "-Cllvm-args=-inlinehint-threshold=40"];

/** @param {string} name of a package @param {string[]} options @returns {string} the module's path */
function compile(name, ...options) {
  const library = ["-p", name, "--lib", "--crate-type", "cdylib"];
  run("cargo", ["rustc", "--locked", ...library, "--profile", "wasm", "--target", WASM_TARGET, ...options]);
  return inTarget(WASM_TARGET, "wasm", `${name}.wasm`);
}

/** @param {string} input @param {string} output @param {string[]} options */
function optimise(input, output, options) {
  const features = WASM_FEATURES.map((name) => `--enable-${name}`);
  packaged("binaryen", "wasm-opt", ["-Oz", "--gufa", "-Oz", ...options, ...features, input, "--output", output]);
}

/** @param {"lean" | "debug"} feature of the core's crate */
export function buildWasm(feature) {
  tool("bindgen", [compile("tromino", "--features", feature, "--", ...INLINING), "build"]);
  optimise("build/tromino_bg.wasm", "build/core.wasm", feature === "debug" ? ["--debuginfo"] : STRIP);
  optimise(compile("pack"), "build/unpack.wasm", STRIP);
}
