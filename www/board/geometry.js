// Where the board lies on its canvas, in the canvas's pixels.

/** @import { Cell, View, Viewport } from "../../build/tromino.js" */
import { clamp } from "../state.js";

/** @typedef {{x: number, y: number}} Point as parts of the canvas, so that CSS scaling does not matter */

/** Well under the 16.7 million pixels at which iOS blanks a canvas. */
const MAX_SIZE = 3072;

/**
 * The canvas for a square of so many device pixels. A multiple of 16 or 32 puts the big Ls on whole pixels.
 * @param {number} available
 */
export function canvasSize(available) {
  const unit = available >= 640 ? 32 : available >= 128 ? 16 : 1;
  return Math.min(MAX_SIZE, Math.floor(available / unit + 0.001) * unit);
}

/** The cell under a point, or the nearest one. @param {Viewport} at @param {View} view @param {Point} point @returns {Cell} */
export function cellUnder({ size, left, top, scale }, { rows, cols }, { x, y }) {
  /** @param {number} part @param {number} start @param {number} count */
  const along = (part, start, count) =>
    clamp(Math.floor((clamp(part, 0, 0.9999) * size - start) / scale), 0, count - 1);
  return { row: along(y, top, rows), col: along(x, left, cols) };
}

/** The CSS clip that hides the part of the square canvas that an oblong puzzle leaves empty, and keeps clicks off it. @param {Viewport} at @param {View} view */
export function clipOf({ size, left, top, scale }, { rows, cols, puzzle }) {
  /** @param {number} start @param {number} count */
  const beyond = (start, count) => `${100 - (100 * (start + count * scale + 1)) / size}%`;
  // It is wider than the canvas on the other sides, to leave the focus ring.
  return rows === cols || !puzzle ? "" : `inset(-1em ${beyond(left, cols)} ${beyond(top, rows)} -1em)`;
}

/** Whether a point is on a cell or, if the cell is tiny, within `radius` CSS pixels of it. @param {Viewport} at @param {Point} point @param {Cell} cell @param {number} radius */
export function isOn({ size, left, top, scale, ratio }, { x, y }, { row, col }, radius) {
  const across = Math.abs(x * size - left - (col + 0.5) * scale);
  const down = Math.abs(y * size - top - (row + 0.5) * scale);
  return scale < radius * ratio ? Math.hypot(across, down) <= radius * ratio : Math.max(across, down) <= scale / 2;
}
