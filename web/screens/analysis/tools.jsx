// The analysis screen's secondary buttons.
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
