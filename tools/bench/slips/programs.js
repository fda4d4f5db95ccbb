// Compiles many C++ programs into one binary, and runs them.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fail, findProgram, inRoot, output, run } from "../../lib/run.js";

/** @typedef {{program: number, row: number, col: number}} Job */

const DRIVER = inRoot("benches/slips/driver.cpp");

/**
 * What each job prints at this k, or `null` where it crashes or does not end.
 * @param {string[]} sources @param {Job[]} jobs @param {number} k @param {string} folder keeps builds and outputs
 */
export function runPrograms(sources, jobs, k, folder) {
  const binary = compiled(sources, folder);
  const input = jobs.map(({ program, row, col }) => `${program} ${k} ${row} ${col}\n`).join("");
  const kept = `${binary}-${digest(input)}.txt`;
  if (!existsSync(kept)) writeFileSync(kept, output(binary, [], { input }));
  const runs = [...readFileSync(kept, "utf8").matchAll(/([^@]*)@(ok|crashed)\n/g)];
  if (runs.length !== jobs.length) fail(`${jobs.length} runs were asked for, and ${runs.length} came back.`);
  return runs.map(([, text, status]) => (status === "ok" ? text : null));
}

/** The path of the binary, which is built only if these sources are new. @param {string[]} sources @param {string} folder */
function compiled(sources, folder) {
  const definitions = sources.map((source, index) => `namespace p${index} {\n${source}\n}\n`).join("");
  const mains = sources.map((_, index) => `p${index}::main`).join(", ");
  const programs = `${definitions}int (*PROGRAMS[])(int, char **) = {${mains}};\n`;
  const binary = path.join(folder, `programs-${digest(programs + readFileSync(DRIVER, "utf8"))}`);
  if (existsSync(binary)) return binary;
  const compiler = findProgram("g++", "clang++") ?? fail("the measurement needs g++ or clang++.");
  writeFileSync(path.join(folder, "programs.inc"), programs);
  run(compiler, ["-O0", "-w", "-I", folder, "-o", binary, DRIVER]);
  return binary;
}

/** @param {string} text */
const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);
