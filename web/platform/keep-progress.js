// The player's consent to keeping progress on this device.
import { setKeepsProgress } from "./documents.js";
import { FULL_STORAGE_TEXT, showNotice } from "./notices.js";
import { requestPersistentStorage } from "./offline/persistence.js";
import { localStore } from "./storage.js";

/** @param {boolean} keep */
export function chooseToKeepProgress(keep) {
  if (keep) requestPersistentStorage();
  if (!setKeepsProgress(keep)) showNotice(FULL_STORAGE_TEXT);
  dispatchEvent(new Event("refresh"));
}

export function isKeepAnswered() {
  return localStore.get("keep") !== null;
}
