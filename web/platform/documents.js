// The documents that Python reads and writes: the score record, and progress. A document is in
// localStorage if it is to be kept and fits there, and otherwise in sessionStorage.
import { waitForErasureCheck } from "./erasure.js";
import { storeWithEviction } from "./eviction.js";
import { setSetting, settings } from "./settings.js";
import { KEY_PREFIX, localStore, sessionStore, tryParseJson } from "./storage.js";

/** @import { StorageSnapshot, Write } from "../api.js" */

export const SCORES_KEY = "scores";
export const PROGRESS_PREFIX = "games/";

/** @param {string} key */
const isProgressKey = (key) => key.startsWith(PROGRESS_PREFIX);

/** @param {string} key */
export function readDocument(key) {
  return sessionStore.get(key) ?? localStore.get(key);
}

/** @returns {StorageSnapshot} */
export function takeSnapshot() {
  const [local, session] = [localStore, sessionStore].map((store) => {
    const keys = store.keys().filter((key) => key === SCORES_KEY || isProgressKey(key));
    return Object.fromEntries(keys.map((key) => [key, store.get(key) ?? ""]));
  });
  return { local, session };
}

/** @type {(key: string, snapshot: StorageSnapshot) => boolean} */
export function hasChangedSince(key, { local, session }) {
  return (
    localStore.get(key) !== (local[key] ?? null) || sessionStore.get(key) !== (session[key] ?? null)
  );
}

/**
 * @param {Write} write
 * @returns {boolean} False if the document was to be kept, but lasts only for this tab.
 */
export function writeDocument({ key, text, is_session_only }) {
  const isPersistent = !is_session_only && (key === SCORES_KEY || settings.get().keep);
  if (text === null) {
    localStore.remove(key);
  } else if (!isPersistent || !storeWithEviction(key, text)) {
    sessionStore.set(key, text);
    return !isPersistent;
  }
  sessionStore.remove(key);
  return true;
}

/**
 * Move the progress documents to the storage that the new setting requires.
 * @param {boolean} keep
 * @returns {boolean} False if some did not fit in localStorage.
 */
export function setKeepsProgress(keep) {
  setSetting("keep", keep);
  const results = Object.entries(readProgress()).map(([key, text]) => {
    if (!keep) localStore.remove(key);
    return writeDocument({ key, text, is_session_only: false });
  });
  return results.every(Boolean);
}

/** When another tab stops keeping progress and removes it from localStorage, retain a copy. */
export function watchProgressRemoval() {
  addEventListener("storage", async ({ key: storageKey, oldValue, newValue }) => {
    if (!storageKey?.startsWith(KEY_PREFIX + PROGRESS_PREFIX)) return;
    if (oldValue === null || newValue !== null || localStore.get("keep") !== "false") return;
    await waitForErasureCheck();
    const key = storageKey.slice(KEY_PREFIX.length);
    if (sessionStore.get(key) === null) sessionStore.set(key, oldValue);
  });
}

/** The score record with a `progress` member, or null if nothing is stored. It needs no engine. */
export function createBackup() {
  const scoresText = readDocument(SCORES_KEY);
  const entries = Object.entries(readProgress()).map(([key, text]) => [key, tryParseJson(text)]);
  if (scoresText === null && !entries.length) return null;
  const record = tryParseJson(scoresText) ?? { format: 1, games: {}, damaged_scores: scoresText };
  return JSON.stringify({ ...record, progress: Object.fromEntries(entries) });
}

function readProgress() {
  const { local, session } = takeSnapshot();
  const entries = Object.entries({ ...local, ...session });
  return Object.fromEntries(entries.filter(([key]) => isProgressKey(key)));
}
