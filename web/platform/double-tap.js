/**
 * Drop the rest of a double or triple tap when the first tap has removed its own control. It would
 * hit whatever has replaced the control, which may be a square of the board.
 */
export function ignoreStrayDoubleTaps() {
  let isControlUnchanged = () => true;

  /** @param {MouseEvent} event */
  function handleClick(event) {
    if (event.detail > 1 && !isControlUnchanged()) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("a, button, label") ?? target;
    const label = control.textContent;
    // By label, since a render may reuse an element for another control, or replace an equal one.
    isControlUnchanged = () => {
      const element = document.elementFromPoint(event.x, event.y);
      const current = element?.closest("a, button, label");
      return current ? current.textContent === label : element === control;
    };
  }

  addEventListener("click", handleClick, { capture: true });
}
