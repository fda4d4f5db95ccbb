// The first click of a double click may put another control under the pointer. The second must not press it.

/** @param {HTMLElement} container */
export function guardDoubleClicks(container) {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  function guard(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("label") ?? target.closest("button, summary, input, select");
    if (event.type === "mousedown" && event.detail === 1) first = control;
    if (event.detail < 2 || !control || control === first) return;
    event.preventDefault();
    event.stopPropagation();
  }
  container.addEventListener("mousedown", guard, true);
  container.addEventListener("click", guard, true);
}
