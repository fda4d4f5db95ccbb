// A small picture of one of the four Ls.

/** @import { Quadrant } from "../../build/tromino.js" */

/** Degrees clockwise from the L that leaves out the top left. */
const TURNS = { tl: 0, tr: 90, br: 180, bl: 270 };

/** @param {{shape: Quadrant, fill: string}} props */
export const Shape = ({ shape, fill }) => (
  <svg class="shape" viewBox="-9 -9 18 18" aria-hidden="true">
    <path d="M0-8H8V8H-8V0H0z" fill={fill} transform={`rotate(${TURNS[shape]})`} />
  </svg>
);
