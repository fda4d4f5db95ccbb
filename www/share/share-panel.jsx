// A link, two snippets and a single file, each for the board on screen.

/** @import { Change, Props, State } from "../state.js" */
/** @import { Sharing } from "./links.js" */
import { useMemo } from "preact/hooks";
import { CONTROLS, controlsOf, shows } from "../state.js";
import { Button } from "../ui/button.jsx";
import { Field, Tick } from "../ui/field.jsx";
import { FullScreen } from "../ui/full-screen.jsx";
import { Copyable, download } from "../ui/handover.jsx";
import { addressOf, beside, elementSnippet, iframeSnippet, link, openingTag, readAddress, savedFile } from "./links.js";

/** @param {Partial<Sharing>} sharing @returns {Change} */
const choose = (sharing) => (state) => ({ ...state, sharing: { ...state.sharing, ...sharing } });

/** The board on screen, with the controls that were chosen for it. @param {State} state */
const sharedBoard = (state) => ({ ...state, controls: state.sharing.controls ?? state.controls });

/** @param {typeof CONTROLS[number]} control @param {boolean} isShown @returns {Change} */
const showControl = (control, isShown) => (state) => {
  const chosen = CONTROLS.filter((other) => (other === control ? isShown : shows(sharedBoard(state), other)));
  return choose({ controls: controlsOf(chosen) })(state);
};

/** @param {Props} props */
export function SharePanel(props) {
  const { state, t, act, latest } = props;
  const { saved } = state.sharing;
  const settings = sharedBoard(state);
  const address = addressOf(state);
  const href = link(settings, address);
  const savedText = useMemo(() => (saved ? savedFile(saved, settings) : ""), [saved, openingTag(settings)]);

  /** @param {NonNullable<Sharing["saved"]>} name @param {string} type */
  function save(name, type) {
    download(new Blob([savedFile(name, sharedBoard(latest()))], { type }), name);
    act(choose({ saved: name }));
  }

  return (
    <>
      <fieldset class="row" aria-label={t.share.controls}>
        <span class="label whole" aria-hidden="true">
          {t.share.controls}
        </span>
        {CONTROLS.map((control) => (
          <Tick
            key={control}
            label={t.control[control]}
            isOn={shows(settings, control)}
            onChange={(isOn) => act(showControl(control, isOn))}
          />
        ))}
      </fieldset>
      <div class="group">
        {!address && <p class="advice">{t.share.needsHosting}</p>}
        <Field
          {...props}
          name="address"
          label={t.share.address}
          value={address}
          placeholder="https://…/tromino.html"
          take={(text) => (state) => choose({ address: readAddress(text) })(state)}
        />
        {address && (state.sharing.address || !state.host.isStandalone) && <p class="note">{t.share.supposed}</p>}
      </div>
      {address && <Copyable label={t.share.link} text={href} t={t} />}
      <Copyable
        label={address ? t.share.iframe : t.share.iframeBeside}
        text={iframeSnippet(href, t.share.frameTitle, t.share.open)}
        rows={4}
        t={t}
      />
      <Copyable label={t.share.element} text={elementSnippet(settings, beside("tromino.js", address))} t={t}>
        <Button label={t.share.saveScript} icon="export" once onClick={() => save("tromino.js", "text/javascript")} />
      </Copyable>
      <div class="group">
        <Button
          label={t.share.savePage}
          icon="export"
          kind="primary"
          once
          onClick={() => save("tromino.html", "text/html")}
        />
        <p class="note">{state.check.text ? t.share.savedCheck : t.share.saved}</p>
      </div>
      {saved && <Copyable label={t.share.noDownload({ name: saved })} text={savedText} rows={5} t={t} />}
      {document.fullscreenEnabled ? <FullScreen {...props} /> : <p class="note">{t.fullscreen.refused}</p>}
    </>
  );
}
