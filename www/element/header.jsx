// The modes, and the tools that belong to no mode.

/** @import { Props } from "../state.js" */
import { MODE_NAMES } from "../modes/index.js";
import { isWide, languageOf, set, shows } from "../state.js";
import { Button, Choice, handKeysToBoard } from "../ui/button.jsx";
import { FullScreen } from "../ui/full-screen.jsx";

/** @param {Props} props */
export function Header(props) {
  const { state, t, act } = props;
  const { width, isStandalone } = state.host;
  const hasModes = shows(state, "modes");
  const hasTools = isWide(state) && (shows(state, "export") || shows(state, "share"));
  if (!hasModes && !hasTools && !isStandalone) return null;
  const lang = languageOf(state) === "en" ? "zh" : "en";
  return (
    <div class="header">
      {isStandalone && <h1 class={width >= 760 || !hasModes ? "title" : "unseen"}>{t.title}</h1>}
      {hasModes && (
        <Choice
          kind="tabs"
          label={t.mode.label}
          value={state.mode}
          options={MODE_NAMES.map((value) => ({ value, content: t.mode[value] }))}
          onChoose={(mode, event) => {
            act(set({ mode, drawer: null }));
            handKeysToBoard(event);
          }}
        />
      )}
      <span class="spacer" />
      {isWide(state) && <Tools {...props} kind="quiet" iconOnly={width < 860} />}
      {isStandalone && (
        <Button
          label={t.otherLanguage.name}
          lang={t.otherLanguage.tag}
          kind="quiet"
          once
          onClick={() => act(set({ lang }))}
        />
      )}
    </div>
  );
}

/** @param {Props & {kind?: string, iconOnly?: boolean}} props */
export function Tools(props) {
  const { state, t, act, kind, iconOnly } = props;
  const theme = state.scene.dark ? "light" : "dark";
  /** @param {"export" | "share"} name */
  const drawer = (name) =>
    shows(state, name) && (
      <Button
        {...{ name, iconOnly, kind }}
        label={t[name].title}
        icon={name}
        once
        onClick={() => act((state) => ({ ...state, drawer: state.drawer === name ? null : name }))}
      />
    );
  return (
    <div class="row tools">
      {drawer("export")}
      {drawer("share")}
      {shows(state, "share") && document.fullscreenEnabled && <FullScreen {...props} iconOnly />}
      {state.host.isStandalone && (
        <Button label={t.theme[theme]} icon={theme} iconOnly kind={kind} once onClick={() => act(set({ theme }))} />
      )}
    </div>
  );
}
