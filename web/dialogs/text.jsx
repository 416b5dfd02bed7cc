import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/button.jsx";
import { closeDialog, Dialog } from "../components/dialog.jsx";

/**
 * @typedef {object} TextDialogProps
 * @property {string} title
 * @property {string} label
 * @property {string} text
 * @property {number} rows
 * @property {number} maxLength
 * @property {(text: string) => void} onSave Called however the dialog closes, so no draft is lost.
 * @property {(text: string) => void} onDraft
 */

/** @param {TextDialogProps} props */
export function TextDialog({ title, label, text, rows, maxLength, onSave, onDraft }) {
  const draft = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => () => draft.current === null || onSave(draft.current), []);
  return (
    <Dialog title={title}>
      <label class="field">
        {label}
        <textarea
          rows={rows}
          maxLength={maxLength}
          autofocus
          dir="auto"
          defaultValue={text}
          onInput={({ currentTarget }) => {
            draft.current = currentTarget.value;
            onDraft(draft.current);
          }}
        />
      </label>
      <div class="row">
        <Button label="Save" variant="primary" onClick={closeDialog} />
      </div>
    </Dialog>
  );
}
