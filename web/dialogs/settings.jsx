import { useState } from "preact/hooks";
import catalog from "#built/catalog";
import { Button, FileButton } from "../components/button.jsx";
import { Dialog, showDialog, useResultMessage } from "../components/dialog.jsx";
import { RadioGroup, Switch } from "../components/fields.jsx";
import { useStore } from "../components/hooks.js";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { showPrompt } from "../components/prompt.jsx";
import { createBackup, isProgressKept } from "../platform/documents.js";
import { eraseEverything } from "../platform/erasure.js";
import { downloadFile, readTextFile } from "../platform/files.js";
import { chooseToKeepProgress } from "../platform/keep-progress.js";
import { FULL_STORAGE_TEXT } from "../platform/notices.js";
import { sendRequest } from "../platform/requests.js";
import { getLocalDate } from "../platform/scheduler.js";
import { setSetting, settings } from "../platform/settings.js";
import { playMoveSound } from "../platform/sound.js";
import { LicencesDialog } from "./licences.jsx";

const THEME_OPTIONS = [
  { label: "System", value: "system" },
  { label: "Light", value: "light" },
  { label: "Dark", value: "dark" },
];

/** @type {import("../api.js").Prompt} */
const FORGET_PROMPT = {
  title: "Forget everything?",
  text: "All scores, games, progress and settings on this device will be erased.",
  choices: [
    { label: "Cancel", style: "default", action: null },
    { label: "Forget", style: "danger", action: { type: "open" } }, // It reopens the page.
  ],
};

export function SettingsDialog() {
  const { theme, sound, keep } = useStore(settings);
  const [resultMessage, runTask] = useResultMessage();
  const [hasRestored, setHasRestored] = useState(false);
  const isHosted = document.querySelector("link[rel=manifest]"); // The single file has none.
  return (
    <Dialog title="Settings">
      <div class="column">
        <RadioGroup
          legend="Theme"
          options={THEME_OPTIONS}
          value={theme}
          onChange={(value) => setSetting("theme", value)}
        />
        <Switch label="Sound and vibration" isOn={sound} onChange={setSoundEnabled} />
        <Switch label="Keep my games on this device" isOn={keep} onChange={chooseToKeepProgress} />
        <p class="note">
          Scores always stay on this device. Games, puzzles and lessons go when the tab closes,
          unless you keep them. Nothing is sent anywhere.
        </p>
      </div>
      <div class="column">
        <div class="row">
          <Button label="Back up" icon="share" onClick={() => runTask(downloadBackup)} />
          <FileButton
            label="Restore"
            onFile={(file) => runTask(() => restoreBackup(file, setHasRestored))}
          />
        </div>
        {resultMessage}
        {hasRestored && <KeepProgressNote />}
        <div class="row">
          <Button
            label="Forget everything"
            variant="danger"
            onClick={() => showPrompt(FORGET_PROMPT, eraseEverything)}
          />
        </div>
        <div class="row">
          {isHosted && (
            <a class="button quiet" href="tercet.html" download>
              Get it as one file
            </a>
          )}
          <Button label="Licences" variant="quiet" onClick={() => showDialog(<LicencesDialog />)} />
        </div>
      </div>
    </Dialog>
  );
}

/** @param {boolean} isOn */
function setSoundEnabled(isOn) {
  setSetting("sound", isOn);
  playMoveSound(2);
}

function downloadBackup() {
  const backup = createBackup();
  if (!backup) return "There is nothing to back up yet.";
  downloadFile(`tercet-scores-${getLocalDate()}.json`, backup);
  const progress = isProgressKept()
    ? "all the games and progress on this device"
    : "the games and progress of this tab only: other tabs have their own";
  return `The backup is in your downloads. It holds your scores, and ${progress}.`;
}

/** @type {(file: File, onRestored: (hasRestored: boolean) => void) => Promise<string>} */
async function restoreBackup(file, onRestored) {
  const backup = await readTextFile(file, catalog.max_backup_length);
  let isStored = true;
  const { message } = await sendRequest(
    "restore_backup",
    { backup },
    {
      onCommit(_, isKept) {
        isStored = isKept;
        onRestored(true);
        dispatchEvent(new Event("reopen"));
      },
    },
  );
  if (!isStored) throw new Error(`Restored for this tab only. ${FULL_STORAGE_TEXT}`);
  return message;
}
