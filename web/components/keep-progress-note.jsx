import { chooseToKeepProgress } from "../platform/keep-progress.js";
import { settings } from "../platform/settings.js";
import { Button } from "./button.jsx";
import { useStore } from "./hooks.js";

/** For screens that show progress. It is empty while progress is kept. */
export function KeepProgressNote() {
  if (useStore(settings).keep) return null;
  return (
    <p class="note keep-progress">
      Your progress lasts until this tab closes.
      <Button
        label="Keep it on this device"
        variant="quiet"
        onClick={() => chooseToKeepProgress(true)}
      />
    </p>
  );
}
