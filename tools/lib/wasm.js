// Builds the page's wasm in `build/`: `core.wasm` with its glue `tromino.js`, and `unpack.wasm`.

import { readFileSync, writeFileSync } from "node:fs";
import { WASM_TARGET } from "./install.js";
import { inRoot, inTarget, packaged, run, tool } from "./run.js";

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
  // The lowest addresses are the far end of a 1 MB stack.
  const passes = ["--low-memory-unused", "-Oz", "--gufa", "-Oz"];
  packaged("binaryen", "wasm-opt", [...passes, ...options, ...features, input, "--output", output]);
}

/** wasm-bindgen ends each import's name with a hash, which nothing can compress. A count of the same width does as well. */
function renumberImports() {
  /** @type {string[]} */
  const hashes = [];
  for (const file of [inRoot("build/tromino_bg.wasm"), inRoot("build/tromino.js")]) {
    const renumbered = readFileSync(file, "latin1").replace(/(?<=__wbg_\w+_)[0-9a-f]{16}/g, (hash) => {
      if (!hashes.includes(hash)) hashes.push(hash);
      return String(hashes.indexOf(hash)).padStart(hash.length, "0");
    });
    writeFileSync(file, renumbered, "latin1");
  }
}

/** @param {"lean" | "debug"} feature of the core's crate */
export function buildWasm(feature) {
  tool("bindgen", [compile("tromino", "--features", feature, "--", ...INLINING), "build"]);
  renumberImports();
  optimise("build/tromino_bg.wasm", "build/core.wasm", feature === "debug" ? ["--debuginfo"] : STRIP);
  optimise(compile("pack"), "build/unpack.wasm", STRIP);
}
