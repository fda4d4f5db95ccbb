// The row and column numbers beside the canvas. They follow the camera, so they are drawn with each frame of the board.

/** @import { CallView } from "../../build/tromino.js" */
/** @import { Camera, State } from "../state.js" */
import { courseOf } from "../state.js";
import { sideOf } from "./camera.js";

/** The room that a number needs, in em: for each line along the rows, and for each character along the columns. */
const LINE_HEIGHT = 1.2;
const CHARACTER_WIDTH = 0.7;

/**
 * @typedef {object} Ruler
 * @property {"top" | "left"} along the style that places a number
 * @property {number} start how many cells lie before the canvas
 * @property {number} across how many cells the canvas shows
 * @property {number} cellSize in em
 * @property {number} count how many cells the board has
 * @property {(index: number) => number} numberOf
 * @property {number | undefined} lit the cell that is being spoken of
 * @property {{index: number, text: string} | null} named where a variable of the code points
 */

/** How many characters the longest number of a row has. In the code, `tr=` stands there too. @param {State} state */
export const rulerDigits = ({ view }) => Math.max(String(view.rows).length, view.lesson?.line ? 3 : 0);

/** @param {Ruler} ruler */
function Ruler({ along, start, across, cellSize, count, numberOf, lit, named }) {
  const end = Math.min(count, start + across);
  /** In cells. @param {string} text */
  const roomFor = (text) =>
    (along === "top" ? LINE_HEIGHT * text.split("\n").length : CHARACTER_WIDTH * text.length) / cellSize;
  const longest = `${numberOf(Math.ceil(end) - 1)} `;
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(roomFor(longest))));
  /** @type {{index: number, text: string}[]} */
  const shown = [];
  /** Leaves a number out if an earlier one is in its way. @param {number} index */
  function add(index, text = String(numberOf(index))) {
    const isClear = shown.every((other) => 2 * Math.abs(other.index - index) >= roomFor(other.text) + roomFor(text));
    if (isClear && start <= index + 0.5 && index + 0.5 <= end) shown.push({ index, text });
  }
  if (named) add(named.index, named.text);
  if (lit !== undefined) add(lit);
  for (let index = Math.floor(start / step) * step; index < end; index += step) add(index);
  return shown.map(({ index, text }, place) => (
    <span
      key={place}
      class={`${along === "top" ? "of-row" : "of-col"} ${index === lit ? "lit" : ""}`}
      style={{ [along]: `${(100 * (index + 0.5 - start)) / across}%` }}
    >
      {text}
    </span>
  ));
}

/** @param {{state: State, camera: Camera, size: number}} props `size` is the canvas's side, in em */
export function Rulers({ state, camera: { x, y, zoom }, size }) {
  const { rows, cols, firstRow, firstCol, countsUpward, lesson } = state.view;
  // The proof names no cells, and its quadrants move.
  if (lesson?.stage) return null;
  const side = sideOf(state);
  const shared = { across: side / zoom, cellSize: (size * zoom) / side };
  const lit = state.cursor ?? lesson?.cell;
  const call = lesson?.line ? lesson.call : null;
  const { base } = courseOf(state);
  return (
    <>
      <Ruler
        {...shared}
        along="top"
        start={y * side}
        count={rows}
        numberOf={(row) => firstRow + (countsUpward ? -row : row)}
        lit={lit?.row}
        named={call && { index: call.origin.row, text: `tr=\n${call.origin.row + base}` }}
      />
      <Ruler
        {...shared}
        along="left"
        start={x * side}
        count={cols}
        numberOf={(col) => firstCol + col}
        lit={lit?.col}
        named={call && { index: call.origin.col, text: `tc=${call.origin.col + base}` }}
      />
      {call && lesson?.phase === "split" && <HalfSide call={call} side={side} camera={{ x, y, zoom }} />}
    </>
  );
}

/** Marks `s` on the lower edge of a call's left half. @param {{call: CallView, side: number, camera: Camera}} props */
function HalfSide({ call: { origin, size }, side, camera: { x, y, zoom } }) {
  const left = ((origin.col + size / 4) / side - x) * zoom;
  const top = ((origin.row + size) / side - y) * zoom;
  if (Math.min(left, top) < 0 || Math.max(left, top) > 1.001) return null;
  return (
    <span class="half-side" style={{ left: `${100 * left}%`, top: `${100 * top}%` }}>
      s={size / 2}
    </span>
  );
}
