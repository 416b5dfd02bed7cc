import { chooseToKeepProgress, isKeepAnswered } from "../platform/keep-progress.js";
import { loadSettings, settings } from "../platform/settings.js";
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

/** The one question, inside the result that prompts it. An answer in any tab settles it. */
export function KeepOffer() {
  useStore(settings);
  if (isKeepAnswered()) return null;
  // A late "No thanks" must not undo another tab's "Keep".
  const decline = () => (isKeepAnswered() ? loadSettings() : chooseToKeepProgress(false));
  return (
    <section class="card keep-offer" aria-label="Keep your progress">
      <p>Keep your games and progress on this device? Nothing is sent anywhere.</p>
      <Button label="Keep" onClick={() => chooseToKeepProgress(true)} />
      <Button label="No thanks" variant="quiet" onClick={decline} />
    </section>
  );
}
