// Debug: pick the faulty line of the textbook's function, and then its repair.

/** @import { DebugView } from "../../../build/tromino.js" */
/** @import { Words } from "../../i18n/index.js" */
/** @import { Change, Props, State } from "../../state.js" */
/** @import { Sentence } from "../index.js" */
import { placeAtRandom } from "../../board/special.js";
import * as core from "../../core.js";
import { pair } from "../../i18n/index.js";
import { shows } from "../../state.js";
import { Button, Choice } from "../../ui/button.jsx";
import { debugOf, withPractice, workElsewhere } from "./state.js";

const HEADING_LINES = 2;

/** @param {{line?: number, version?: number}} choice @param {boolean} isRight @returns {Change} */
const pick = (choice, isRight) => (state) => {
  const work = debugOf(state);
  const picked = { ...work, ...choice };
  if (picked.line === work.line && picked.version === work.version) return state;
  const wrongPicks = work.wrongPicks + (isRight ? 0 : 1);
  return withPractice(state, { debugs: [{ ...picked, wrongPicks }, ...workElsewhere(state, state.practice.debugs)] });
};

/** @type {Change} */
const restart = (state) => withPractice(state, { debugs: workElsewhere(state, state.practice.debugs) });

/** @param {State} state @param {Words} t @param {DebugView} debug @returns {Sentence} */
export function debugSentence(state, t, { quadrants, line, fault }) {
  const work = debugOf(state);
  if (!fault) return { text: t.debug.mended, tone: "good" };
  if (work.line === null) return { text: t.debug.start };
  if (work.line === line && work.version === 0) return { text: t.debug.found, tone: "good" };
  const [{ number }, place] = fault;
  const clue = t.debug.clue({ number, cell: pair(place), label: core.describe(state.scene, place).label ?? "" });
  const quadrant = quadrants[work.line];
  const ofLine = quadrant === quadrants[line] ? t.debug.sameBranch : t.debug.rightLine;
  return { text: (work.line === line ? t.debug.wrongRepair : ofLine) + t.sentenceGap + clue, tone: "bad" };
}

/** @param {Props & DebugView} props */
export function Debug({ state, t, act, listing, line, versions, fault }) {
  const work = debugOf(state);
  const isFound = work.line === line;
  const repairs = (
    <Choice
      label={t.debug.repairs}
      kind="repairs"
      value={work.version}
      options={versions.map((content, value) => ({ value, content })).slice(1)}
      onChoose={(version) => fault && act(pick({ version }, versions[version] === listing[line].trim()))}
    />
  );
  /** @param {number} index */
  const statement = (index) => (
    <button
      type="button"
      aria-pressed={index === work.line}
      aria-disabled={isFound || undefined}
      onClick={() => isFound || act(pick({ line: index }, index === line))}
    >
      {index === line ? listing[line].replace(/\S.*/, versions[work.version]) : listing[index]}
    </button>
  );
  return (
    <>
      <ol class="code picked" aria-label={t.report.listing}>
        {listing.map((text, index) => (
          <li key={index} class={isFound && index === line ? "found" : ""}>
            {index >= HEADING_LINES && !text.includes("}") ? statement(index) : text}
            {isFound && index === line && repairs}
          </li>
        ))}
      </ol>
      <div class="row fill">
        <Button label={t.restart} once onClick={() => act(restart)} />
        {shows(state, "position") && (
          <Button label={t.predict.another} kind={fault ? "" : "primary"} once onClick={() => act(placeAtRandom)} />
        )}
      </div>
    </>
  );
}
