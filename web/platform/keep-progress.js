// The player's consent to keeping progress on this device.
import { setKeepsProgress } from "./documents.js";
import { dismissNotice, FULL_STORAGE_TEXT, showNotice } from "./notices.js";
import { requestPersistentStorage } from "./offline/persistence.js";
import { settings } from "./settings.js";
import { localStore, sessionStore } from "./storage.js";

const QUESTION = "Keep your progress on this device? Nothing is sent anywhere.";
const ASKED_KEY = "asked-to-keep";

/** @param {boolean} keep */
export function chooseToKeepProgress(keep) {
  if (keep) requestPersistentStorage();
  if (!setKeepsProgress(keep)) showNotice(FULL_STORAGE_TEXT);
  dispatchEvent(new Event("refresh"));
}

/** An answer in any tab settles the question. A late "No thanks" must not undo a "Keep". */
settings.subscribe(() => isAnswered() && dismissNotice(QUESTION));

function isAnswered() {
  return localStore.get("keep") !== null;
}

/** Ask once. It is a notice, not a dialog, so that it cannot interrupt a move. */
export function offerToKeepProgress() {
  if (isAnswered() || sessionStore.get(ASKED_KEY)) return;
  sessionStore.set(ASKED_KEY, "true");
  showNotice(
    QUESTION,
    { label: "Keep", onClick: () => chooseToKeepProgress(true) },
    { label: "No thanks", onClick: () => isAnswered() || chooseToKeepProgress(false) },
  );
}
