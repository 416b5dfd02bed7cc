// The analysis screen's secondary buttons, and its own dialogs.
import { useState } from "preact/hooks";
import { Button } from "../../components/button.jsx";
import { ControlButtons } from "../../components/control-bar.jsx";
import { closeDialog, Dialog } from "../../components/dialog.jsx";

/** @typedef {import("../../components/control-bar.jsx").ControlProps} ToolProps */

/** @param {ToolProps & {className: string}} props */
export function ToolList({ className, ...props }) {
  return (
    <div class={className}>
      <ControlButtons {...props} />
    </div>
  );
}

/** @param {ToolProps} props */
export function ToolsDialog(props) {
  return (
    <Dialog title="More">
      <ToolList {...props} className="tool-menu" onActivate={closeDialog} />
    </Dialog>
  );
}

/** @param {{text: string, dispatch: import("./types.js").Dispatch}} props */
export function CommentDialog({ text: initialText, dispatch }) {
  const [text, setText] = useState(initialText);

  function saveComment() {
    closeDialog();
    dispatch({ type: "set_comment", text });
  }

  return (
    <Dialog title="Comment">
      <label class="field">
        Your note on this move
        <textarea
          rows={4}
          autofocus
          dir="auto"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button label="Save" variant="primary" onClick={saveComment} />
      </div>
    </Dialog>
  );
}
