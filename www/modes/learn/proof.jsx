// What stands beside the proof: its outline, and the count of tiles.

/** @import { Stage } from "../../../build/tromino.js" */
/** @import { Props } from "../../state.js" */
import { grouped } from "../../i18n/index.js";
import { lessonOf } from "./state.js";
import { Lines, Table } from "./trace.jsx";

/** The line of the outline that each stage belongs to. @type {Record<Stage, number>} */
const LINES = {
  claim: 0,
  base: 1,
  centreTile: 2,
  apart: 2,
  weaker: 3,
  weakerFails: 3,
  stronger: 4,
  together: 4,
  count: 5,
  time: 6,
};

/** @param {Props} props */
export function Proof(props) {
  const { state, t } = props;
  const line = LINES[lessonOf(state).stage ?? "claim"];
  const rows = state.view.levels.map(({ side, calls, total }) => [`${side}×${side}`, grouped(calls), grouped(total)]);
  return (
    <>
      <Lines {...props} label={t.walk.proof} lines={t.proof.outline} current={[line]} />
      {line >= LINES.count && <Table caption={t.proof.table} names={t.proof.columns} rows={rows} />}
    </>
  );
}
