// The lesson's transport, with the code and the proof under it.

/** @import { Props } from "../../state.js" */
import { FoldedSettings } from "../../settings/more.jsx";
import { isWide, set } from "../../state.js";
import { Button } from "../../ui/button.jsx";
import { Fold } from "../../ui/fold.jsx";
import { Code, Stack } from "./code.jsx";
import { Proof } from "./proof.jsx";
import { Transport } from "./transport.jsx";

/** @param {Props} props */
export function Panel(props) {
  const { state, t, act } = props;
  return (
    <>
      {state.learn.isFromCheck && (
        <Button label={t.lesson.toReport} icon="undo" onClick={() => act(set({ mode: "check" }))} />
      )}
      <Transport {...props} />
      <Fold {...props} name="code" title={t.code.title} startsOpen={isWide(state)}>
        <div class="trace">
          <Code {...props} />
          <Stack {...props} />
        </div>
      </Fold>
      <Fold {...props} name="proof" title={t.proof.title}>
        <Proof {...props} />
      </Fold>
      <FoldedSettings {...props} />
    </>
  );
}
