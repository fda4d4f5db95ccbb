// What every mode draws over the painted board: labels, the special square's ring, the cursor, and findings.

/** @import { Scene } from "../core.js" */
/** @import { State } from "../state/state.js" */
/** @import { Pen } from "./pen.js" */
import * as core from "../core.js";
import { hasTileInHand } from "../state/practice.js";
import { checkedBoardOf, extentOf } from "../state/scene.js";
import { clamp, sameCell } from "../state/state.js";
import { centreOf, visibleCells } from "./geometry.js";

const MIN_FONT_SIZE = 9.5;
/** A special square that looks smaller than this gets a ring of this radius. */
export const RING_RADIUS = 14;

/** Writes the labels, if they fit. @param {Pen} pen @param {Scene} scene @param {State} state */
export function drawLabels({ context, at, palette, cellSize }, scene, state) {
  if (cellSize * 0.5 < MIN_FONT_SIZE) return;
  const [top, left, bottom, right] = visibleCells(at);
  const labels = core.labels(scene, top, left, bottom, right).split("\n");
  const longest = labels.reduce((length, label) => Math.max(length, Math.min(label.length, 7)), 1);
  const fontSize = Math.min(Math.max(0.38 * cellSize, Math.min(12, 0.5 * cellSize)), (1.38 * cellSize) / longest, 64);
  if (fontSize < MIN_FONT_SIZE) return;
  // Whole sizes let the browser reuse its glyphs while zooming.
  const pixels = Math.floor(fontSize * at.ratio + 0.5);
  Object.assign(context, {
    font: `500 ${pixels}px system-ui, sans-serif`,
    textAlign: "center",
    fillStyle: palette.ink,
  });
  const { special } = extentOf(state);
  labels.forEach((label, index) => {
    if (!label) return;
    const cell = { row: top + Math.floor(index / (right - left)), col: left + (index % (right - left)) };
    const [{ x, y }, isSpecial] = [centreOf(at, cell), sameCell(cell, special)];
    if (isSpecial) context.fillStyle = palette.specialInk;
    context.fillText(
      label.length > 7 ? `${label.slice(0, 6)}…` : label,
      Math.round(x),
      Math.round(y + 0.36 * pixels),
      0.9 * at.scale,
    );
    if (isSpecial) context.fillStyle = palette.ink;
  });
}

/** Rings a small special square, and points toward one that is out of view. @param {Pen} pen @param {State} state */
export function drawSpecial(pen, state) {
  const [{ special }, { at, palette, context }] = [extentOf(state), pen];
  if (!special) return;
  const centre = centreOf(at, special);
  if (Math.max(Math.abs(centre.x - at.size / 2), Math.abs(centre.y - at.size / 2)) < (at.size + at.scale) / 2) {
    if (pen.cellSize >= RING_RADIUS) return;
    pen.rings([centre], RING_RADIUS, palette.special, 3);
    if (pen.cellSize < 4) pen.rings([centre], 1, palette.special, 2);
    return;
  }
  const [margin, arrow] = [16 * at.ratio, new Path2D("M9 0L-6 7L-3 0L-6 -7z")];
  const [x, y] = [clamp(centre.x, margin, at.size - margin), clamp(centre.y, margin, at.size - margin)];
  context.translate(x, y);
  context.rotate(Math.atan2(centre.y - y, centre.x - x));
  context.scale(at.ratio, at.ratio);
  Object.assign(context, { strokeStyle: palette.specialInk, fillStyle: palette.special, lineWidth: 3 });
  context.stroke(arrow);
  context.fill(arrow);
  context.resetTransform();
}

/** Highlights the cursor's tile, or previews the tile in the student's hand. @param {Pen} pen @param {Scene} scene @param {State} state */
export function drawCursor(pen, scene, state) {
  const [{ cursor }, { palette, at }] = [state, pen];
  if (!cursor) return;
  const { cover, cells } = core.describe(scene, cursor.row, cursor.col);
  if (cover === "bare" && hasTileInHand(state)) {
    const held = core.vocabulary.shapes[state.shape].cells.map(({ row, col }) => ({
      row: cursor.row + row - 1,
      col: cursor.col + col - 1,
    }));
    const fits = held.every(
      ({ row, col }) =>
        row >= 0 && col >= 0 && row < at.rows && col < at.cols && core.describe(scene, row, col).cover === "bare",
    );
    const fill = palette.colors === "shape" ? palette.fills[state.shape] : palette.accent;
    pen.wash(held, 1, fits ? fill : palette.alarm, fits ? 0.55 : 0.25);
    if (!fits) pen.context.setLineDash([4 * at.ratio, 12 * at.ratio]);
    pen.outline(held, fits ? palette.accent : palette.alarm);
    pen.context.setLineDash([]);
  } else {
    if (cover === "tile") pen.wash(cells, 1, palette.specialInk, 0.25);
    pen.outline(cells, palette.accent);
  }
  if (cursor.by !== "mouse" && pen.cellSize >= RING_RADIUS && cover !== "special") {
    pen.frame({ row: cursor.row + 0.1, col: cursor.col + 0.1 }, 0.8, palette.accent, 2);
  }
}

/** Outlines the chosen finding. Where cells are too small to see the hatching, rings them all. @param {Pen} pen @param {State} state */
export function drawFindings(pen, state) {
  const findings = checkedBoardOf(state)?.findings.map(({ cells }) => cells.map(([row, col]) => ({ row, col }))) ?? [];
  const chosen = findings[state.check.finding ?? -1];
  if (chosen?.length) pen.outline(chosen, pen.palette.alarm);
  if (pen.cellSize >= 8 || findings.length === 0) return;
  const firsts = findings.flatMap((cells) => cells.slice(0, 1)).map((cell) => centreOf(pen.at, cell));
  pen.rings(firsts, 8, pen.palette.alarm, 2.5);
}
