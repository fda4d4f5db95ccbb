// Runs other programs in the same way on Linux, macOS and Windows.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path in the checkout. @param {string[]} parts */
export const inRoot = (...parts) => path.resolve(ROOT, ...parts);

/** @type {string | undefined} */
let target;

/** A path in Cargo's output. Cargo is asked, since two variables and its config files can move it. @param {string[]} parts */
export function inTarget(...parts) {
  target ??= String(JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory);
  return path.resolve(target, ...parts);
}

/** Says what went wrong, and ends the process. @param {string} message @returns {never} */
export function fail(message) {
  console.error(`tromino: ${message}`);
  process.exit(1);
}

/**
 * Runs a program in the checkout, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} its output, if `options.stdio` captures it
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", maxBuffer: 1 << 28, ...options });
  if (result.error) fail(`cannot run ${program} (${result.error.message}). Is it installed and on the PATH?`);
  if (result.status !== 0) fail(`\`${program} ${args.join(" ")}\` failed.\n${result.stderr ?? ""}`);
  return String(result.stdout ?? "");
}

/** @type {typeof run} */
export const output = (program, args, options) => run(program, args, { stdio: "pipe", ...options });

/** @param {string} program @param {string[]} args */
export const succeeds = (program, args) => spawnSync(program, args, { cwd: ROOT }).status === 0;

/** On Windows `npm` is a script that only a shell can start. @param {string[]} args */
export const npm = (args, cwd = ROOT) => run("npm", args, { cwd, shell: process.platform === "win32" });

/** Runs a command of an npm package. @param {string} name @param {string} command @param {string[]} args */
export function packaged(name, command, args) {
  const { bin } = JSON.parse(readFileSync(inRoot("node_modules", name, "package.json"), "utf8"));
  run(process.execPath, [inRoot("node_modules", name, bin[command]), ...args]);
}

/** The first of these programs that is on the PATH or, given in full, exists. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  const places = names.flatMap((name) =>
    path.isAbsolute(name) ? name : folders.map((at) => path.join(at, name + suffix)),
  );
  return places.find(existsSync);
}
