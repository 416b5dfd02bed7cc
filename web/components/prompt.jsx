import { Button } from "./button.jsx";
import { closeDialog, Dialog, showDialog } from "./dialog.jsx";

/** @import { Prompt } from "../api.js" */
/** @typedef {import("../screens/types.js").PendingAction} Action */

/** @type {(prompt: Prompt, onAction: (action: Action) => unknown) => void} */
export function showPrompt(prompt, onAction) {
  showDialog(<PromptDialog prompt={prompt} onAction={onAction} />);
}

/** @param {{prompt: Prompt, onAction: (action: Action) => unknown}} props */
function PromptDialog({ prompt, onAction }) {
  return (
    <Dialog title={prompt.title}>
      <p>{prompt.text}</p>
      <div class="row choices">
        {prompt.choices.map(({ label, style, action, pending_status }, index) => (
          <Button
            key={label}
            label={label}
            variant={style}
            autofocus={index === 0}
            onClick={() => {
              closeDialog();
              if (action) onAction({ ...action, pending_status });
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}
