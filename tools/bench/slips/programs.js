// Compiles many C++ programs into one binary, and runs them.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { fail, findProgram, inRoot, output, run } from "../../lib/run.js";

/** @typedef {{program: number, row: number, col: number}} Job */

/**
 * What each job prints at this k, or `null` where it crashes or does not end.
 * @param {string[]} sources @param {Job[]} jobs @param {number} k @param {string} folder for the build
 */
export function runPrograms(sources, jobs, k, folder) {
  const compiler = findProgram("g++", "clang++") ?? fail("the measurement needs g++ or clang++.");
  const definitions = sources.map((source, index) => `namespace p${index} {\n${source}\n}\n`).join("");
  const mains = sources.map((_, index) => `p${index}::main`).join(", ");
  writeFileSync(path.join(folder, "programs.inc"), `${definitions}int (*PROGRAMS[])(int, char **) = {${mains}};\n`);
  const binary = path.join(folder, "programs");
  run(compiler, ["-O0", "-w", "-I", folder, "-o", binary, inRoot("benches/slips/driver.cpp")]);
  const input = jobs.map(({ program, row, col }) => `${program} ${k} ${row} ${col}\n`).join("");
  const runs = [...output(binary, [], { input }).matchAll(/([^@]*)@(ok|crashed)\n/g)];
  if (runs.length !== jobs.length) fail(`${jobs.length} runs were asked for, and ${runs.length} came back.`);
  return runs.map(([, text, status]) => (status === "ok" ? text : null));
}
