// Prints figures beside their baselines, as rows of a Markdown table.

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export function printHeading() {
  console.log("| Work | Tromino | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|");
}

/**
 * @param {string} work
 * @param {number} ours
 * @param {string} baselineName
 * @param {number} baseline
 * @param {{faster?: number, within?: number, unit?: string, aim?: boolean}} target at least so many times as fast, or at most so
 *   many times as much
 */
export function printRow(work, ours, baselineName, baseline, { faster, within, unit = "ms", aim }) {
  const [ratio, wording] = faster ? [baseline / ours, "as fast"] : [ours / baseline, "as much"];
  const isMet = faster ? ratio >= faster : ratio <= (within ?? 0);
  const target = `${aim ? "aim " : ""}${faster ? `≥ ${faster}` : `≤ ${within}`}×`;
  const verdict = faster || within ? `${target} | ${isMet ? "yes" : "no"}` : "none |";
  /** @param {number} value */
  const shown = (value) => `${Number(value.toPrecision(3))} ${unit}`;
  console.log(
    `| ${work} | ${shown(ours)} | ${baselineName}: ${shown(baseline)} | ${ratio.toFixed(2)}× ${wording} | ${verdict} |`,
  );
}

/** @param {string} work @param {string} reason */
export const printSkipped = (work, reason) => console.log(`| ${work} | not measured: ${reason} | | | | |`);
