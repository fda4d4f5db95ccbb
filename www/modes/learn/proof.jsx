// Why it works: the induction in pictures, and the count of tiles.

/** @import { Content, Scene } from "../../../build/tromino.js" */
/** @import { Props } from "../../state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardAtAnchor } from "../../board/special.js";
import * as core from "../../core.js";
import { grouped } from "../../i18n/index.js";

/** @type {Content} */
const CENTRE_TILE = { quiz: { quiz: { answered: 1, firstTry: 0, missed: false }, hand: "tl", framed: false } };
const PICTURE_PIXELS = 256;

/** @param {{scene: Scene, label: string}} props */
function Picture({ scene, label }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    const viewport = { size: PICTURE_PIXELS, left: 0, top: 0, scale: PICTURE_PIXELS / 2 ** scene.board.k, ratio: 2.5 };
    if (context) core.paint(context, scene, viewport);
  }, [JSON.stringify(scene)]);
  return <canvas ref={canvas} width={PICTURE_PIXELS} height={PICTURE_PIXELS} role="img" aria-label={label} />;
}

/** @param {Props} props */
export function Proof({ state, t }) {
  const { levels } = state.view;
  /** A small board with the special square where this one has it: bare or with its centre tile, and then covered. @param {number} k */
  function pictures(k) {
    const scene = { ...state.scene, board: boardAtAnchor(state, k) };
    const { bare, centre, covered } = t.proof.picture;
    const side = 2 ** k;
    return (
      <div class="pictures">
        <Picture
          scene={{ ...scene, content: k > 1 ? CENTRE_TILE : "bare" }}
          label={(k > 1 ? centre : bare)({ side })}
        />
        <span aria-hidden="true">→</span>
        <Picture scene={{ ...scene, content: "full" }} label={covered({ side })} />
      </div>
    );
  }
  return (
    <>
      <p>
        <strong>{t.proof.claim}</strong>
      </p>
      <p>{t.proof.two}</p>
      {pictures(1)}
      <p>{t.proof.four}</p>
      {pictures(2)}
      <p>{t.proof.eight}</p>
      {pictures(3)}
      <p>{t.proof.anywhere}</p>
      <table>
        <caption>{t.proof.table}</caption>
        <thead>
          <tr>
            {[t.proof.level, t.proof.side, t.proof.calls, t.proof.total].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ side, calls, total }, index) => (
            <tr key={side}>
              <td>{index + 1}</td>
              <td>
                {side}×{side}
              </td>
              <td>{grouped(calls)}</td>
              <td>{grouped(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t.proof.count}</p>
      <p class="formula">
        (4<sup>k</sup> − 1)/3 = (4<sup>{state.k}</sup> − 1)/3 = {grouped(levels[state.k - 1].total)}
      </p>
      <p>{t.proof.time}</p>
      <p class="formula">
        T(k) = 4T(k − 1) + O(1) = Θ(4<sup>k</sup>)
      </p>
    </>
  );
}
