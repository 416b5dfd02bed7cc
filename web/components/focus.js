// The focus rule. The page moves the focus only when its element goes away, as it does with a
// change of screen, and then to the first of these that is shown.
const TARGETS = [
  "dialog:last-of-type button",
  ".control-bar .primary", // There is one only while the board takes no move.
  ".board-area.playable [tabindex='0']",
  ".moves [tabindex='0']",
  "h1",
];

/** @param {HTMLElement} root */
export function watchFocus(root) {
  let hasKeyboardInput = false;

  function restoreFocus() {
    const { activeElement, body } = document;
    const isHidden = activeElement?.checkVisibility?.({ visibilityProperty: true }) === false;
    if (activeElement !== body && !isHidden) return;
    // After a page load the browser would draw the ring, even for a finger or a mouse.
    const options = { preventScroll: true, ...(!hasKeyboardInput && { focusVisible: false }) };
    TARGETS.some((selector) => {
      const target = /** @type {HTMLElement | null} */ (root.querySelector(selector));
      target?.focus(options);
      return target && target === document.activeElement;
    });
  }

  // A view that only changes text and attributes can still hide the focused element.
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(restoreFocus).observe(root, changes);
  addEventListener("keydown", () => (hasKeyboardInput = true), { capture: true, once: true });
}
