// The modes, and the tools that belong to no mode.

/** @import { Props } from "../ui/props.js" */
import { configure } from "../state/settings.js";
import { MODES, shows } from "../state/state.js";
import { Button, Choice, handKeysToBoard } from "../ui/button.jsx";
import { FullScreen } from "../ui/full-screen.jsx";

/** @param {Props & {withTools: boolean}} props */
export function Header(props) {
  const { state, t, act, context, withTools } = props;
  const hasTools = withTools && (shows(state, "export") || shows(state, "share"));
  if (!shows(state, "modes") && !hasTools && !context.isStandalone) return null;
  return (
    <div class="header">
      {context.isStandalone && (
        <h1 class={context.width >= 760 || !shows(state, "modes") ? "title" : "unseen"}>{t("title")}</h1>
      )}
      {shows(state, "modes") && (
        <Choice
          kind="tabs"
          label={t("mode")}
          value={state.mode}
          options={MODES.map((value) => ({ value, content: t(`mode.${value}`) }))}
          onChoose={(mode, event) => {
            act((state) => ({ ...configure({ mode })(state), drawer: null }));
            handKeysToBoard(event);
          }}
        />
      )}
      <span class="spacer" />
      {withTools && <Tools {...props} kind="quiet" iconOnly={context.width < 860} />}
      {context.isStandalone && (
        <button
          type="button"
          class="quiet"
          lang={t("other-language.tag")}
          onClick={() => act(configure({ lang: t("other-language.code") }))}
        >
          {t("other-language")}
        </button>
      )}
    </div>
  );
}

/** @param {Props & {kind?: string, iconOnly?: boolean}} props */
export function Tools(props) {
  const { state, t, act, kind, iconOnly } = props;
  const { dark, isStandalone } = props.context;
  const otherTheme = dark ? "light" : "dark";
  /** @param {"export" | "share"} name */
  const drawer = (name) =>
    shows(state, name) && (
      <Button
        label={t(`${name}.title`)}
        name={name}
        icon={name}
        iconOnly={iconOnly}
        kind={kind}
        onClick={() => act((state) => ({ ...state, drawer: state.drawer === name ? null : name }))}
      />
    );
  return (
    <div class="row tools">
      {drawer("export")}
      {drawer("share")}
      {shows(state, "share") && document.fullscreenEnabled && <FullScreen {...props} iconOnly />}
      {isStandalone && (
        <Button
          label={t(`theme.${otherTheme}`)}
          icon={otherTheme}
          iconOnly
          kind={kind}
          onClick={() => act(configure({ theme: otherTheme }))}
        />
      )}
    </div>
  );
}
