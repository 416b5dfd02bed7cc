import { SHARED_TEXT, shareText } from "../platform/files.js";
import { announce, showNotice } from "../platform/notices.js";
import { Button } from "./button.jsx";
import { showDialog } from "./dialog.jsx";
import { showPrompt } from "./prompt.jsx";

/** @import { Control, DialogName } from "../api.js" */
/** @typedef {Partial<Record<DialogName, import("preact").VNode>>} Dialogs */

/**
 * @typedef {object} ControlProps
 * @property {Control[]} controls
 * @property {(action: any) => void} [dispatch] Needed if a control has an action or a prompt.
 * @property {Dialogs} [dialogs]
 * @property {() => void} [onActivate] Called before any control takes effect.
 */

/** @param {ControlProps} props */
export function ControlBar(props) {
  return (
    <div class="row control-bar">
      <ControlButtons {...props} />
    </div>
  );
}

/** @param {ControlProps} props */
export function ControlButtons({ controls, dispatch = () => {}, dialogs = {}, onActivate }) {
  /** @param {Control} control */
  async function activateControl({ action, prompt, dialog, share }) {
    onActivate?.();
    if (share) {
      const message = await shareText(share);
      if (!message) return;
      (message === SHARED_TEXT ? announce : showNotice)(message);
    }
    if (action) dispatch(action);
    if (prompt) showPrompt(prompt, dispatch);
    if (dialog && dialogs[dialog]) showDialog(dialogs[dialog]);
  }

  // A control is identified by what it does, so it keeps the focus when its label changes.
  const roles = controls.map(({ action, dialog, href }) => action?.type ?? dialog ?? href);
  return controls.map((control, index) => (
    <Button
      key={`${roles[index]} ${index - roles.indexOf(roles[index])}`}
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
