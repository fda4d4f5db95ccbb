// The size of the one file that a course site loads.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRoot } from "./run.js";

/** The lint fails past this. */
export const BUDGET_KILOBYTES = 250;

export const gzippedKilobytes = () => gzipSync(readFileSync(inRoot("dist/tromino.js"))).length / 1000;
