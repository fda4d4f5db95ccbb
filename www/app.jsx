// Lays out one board: a header, the sentence, the stage with the canvas, and the panel.

/** @import { Props } from "./ui/props.js" */
import { Controls } from "./controls.jsx";
import { boardSummary, keyHelp, readout, sentence } from "./i18n/narration.js";
import { dropFile } from "./panels/check.jsx";
import { ExportPanel } from "./panels/export.jsx";
import { Header, Tools } from "./panels/header.jsx";
import { SharePanel } from "./panels/share.jsx";
import { clamp } from "./state/state.js";
import { Drawer } from "./ui/drawer.jsx";

/** @param {Props} props */
export function App(props) {
  const { state, t, act, context } = props;
  const { width, height } = context;
  const isFigure = state.controls === "none";
  const isWide = width >= 560 && width >= 1.1 * height;
  const layout = isFigure ? "figure" : isWide ? "wide" : "narrow";
  // Text grows with the frame, so that it can be read from the back of a hall.
  const fontSize = clamp(Math.round(isWide ? Math.min(width / 76, height / 44) : width / 40), 14, 28);
  const style = { "--width": `${width}px`, "--height": `${height}px`, fontSize: `${fontSize}px` };
  const theme = context.dark ? "dark" : "light";
  const problems = state.problems.length > 0 && (
    <div class="problems" role="alert">
      {state.problems.map((problem) => (
        <p key={problem}>{t(problem)}</p>
      ))}
    </div>
  );
  if (!context.isLoaded)
    return (
      <div class={`app figure ${theme}`} lang={t("tag")} style={style}>
        {problems}
      </div>
    );

  const { text, tone = "" } = sentence(state, t);
  const isCrowded = state.drawer || state.mode === "check";
  return (
    <div
      class={`app ${layout} ${theme} ${state.mode} ${isCrowded ? "crowded" : ""}`}
      lang={t("tag")}
      style={style}
      {...(state.mode === "check" && dropFile(act))}
    >
      {!isFigure && (context.isOpening ? <div class="header" /> : <Header {...props} withTools={isWide} />)}
      {problems}
      <div class="body">
        <p class={isFigure ? "unseen" : `sentence ${tone}`} role="status">
          {text}
        </p>
        <div class="stage">
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: with this role a screen reader passes the arrow keys on */}
          <canvas
            part="board"
            role="application"
            tabIndex={0}
            aria-label={t("board.label")}
            aria-describedby="summary keys"
          />
          {context.hintsAtWheel && <p class="toast">{t("view.wheel-hint")}</p>}
        </div>
        {!isFigure && !context.isOpening && (
          <div class="panel">
            <div class="controls" hidden={state.drawer !== null}>
              <Controls {...props} key={state.mode} isWide={isWide} />
              {!isWide && <Tools {...props} />}
            </div>
            {state.drawer && (
              <Drawer {...props} key={state.drawer} name={state.drawer}>
                {state.drawer === "export" ? <ExportPanel {...props} /> : <SharePanel {...props} />}
              </Drawer>
            )}
          </div>
        )}
      </div>
      <p class="unseen" id="summary" role="status">
        {boardSummary(state, t)}
      </p>
      <p class="unseen" role="status">
        {state.cursor?.by === "mouse" ? "" : readout(state, t)}
      </p>
      <p id="keys" hidden>
        {keyHelp(state, t)}
      </p>
    </div>
  );
}
