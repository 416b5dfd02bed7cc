import { useEffect } from "preact/hooks";
import { Button } from "./button.jsx";
import { showDialog } from "./dialog.jsx";
import { showPrompt } from "./prompt.jsx";

/** @import { Control } from "../api.js" */
/** @typedef {Record<string, import("preact").VNode>} Dialogs By the name in `Control.dialog`. */

/**
 * @typedef {object} ControlProps
 * @property {Control[]} controls
 * @property {(action: any) => void} dispatch
 * @property {Dialogs} [dialogs]
 * @property {() => void} [onActivate] Called before any control takes effect.
 */

/**
 * While there is a primary control the board takes no move, so the keyboard continues there.
 * @param {Control[] | undefined} controls
 */
export function usePrimaryControlFocus(controls) {
  const primaryLabel = controls?.find(({ style }) => style === "primary")?.label;
  useEffect(() => {
    const control = /** @type {HTMLElement?} */ (document.querySelector(".control-bar .primary"));
    if (document.activeElement?.matches("[role=gridcell]")) control?.focus({ preventScroll: true });
  }, [primaryLabel]);
}

/** @param {ControlProps} props */
export function ControlBar(props) {
  return (
    <div class="row control-bar">
      <ControlButtons {...props} />
    </div>
  );
}

/** @param {ControlProps} props */
export function ControlButtons({ controls, dispatch, dialogs = {}, onActivate }) {
  /** @param {Control} control */
  function activateControl({ action, prompt, dialog }) {
    onActivate?.();
    if (action) dispatch(action);
    if (prompt) showPrompt(prompt, dispatch);
    if (dialog) showDialog(dialogs[dialog]);
  }

  return controls.map((control) => (
    <Button
      key={control.label}
      label={control.label}
      icon={control.icon}
      variant={control.style}
      href={control.href}
      isEnabled={control.is_enabled}
      isPressed={control.is_pressed}
      onClick={() => activateControl(control)}
    />
  ));
}
