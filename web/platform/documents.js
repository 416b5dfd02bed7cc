// The texts that Python reads and writes: the score record, progress, and the state of this tab.
// Python knows their formats. Here they are only moved between localStorage and sessionStorage.
import { waitForErasureCheck } from "./erasure.js";
import { storeWithEviction } from "./eviction.js";
import { setSetting } from "./settings.js";
import { KEY_PREFIX, localStore, sessionStore, tryParseJson } from "./storage.js";

/** @import { StorageSnapshot, Write } from "../api.js" */

export const SCORES_KEY = "scores";
export const PROGRESS_PREFIX = "games/";
const DOCUMENT_KEY = /^(scores$|games\/|tab\/)/;

/** It is read afresh, since a tab that was frozen has yet to hear of a change. */
export function isProgressKept() {
  return localStore.get("keep") === "true";
}

/** @returns {StorageSnapshot} */
export function takeSnapshot() {
  const [local, session] = [localStore, sessionStore].map((store) => {
    const keys = store.keys().filter((key) => DOCUMENT_KEY.test(key));
    return Object.fromEntries(keys.map((key) => [key, store.get(key) ?? ""]));
  });
  return { local, session };
}

/** @param {Record<string, string>} texts */
export function listProgress(texts) {
  return Object.entries(texts).filter(([key]) => key.startsWith(PROGRESS_PREFIX));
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
  if (text === null) {
    localStore.remove(key);
  } else if (is_session_only || !storeWithEviction(key, text)) {
    sessionStore.set(key, text);
    return is_session_only;
  }
  sessionStore.remove(key);
  return true;
}

/**
 * Move progress to the storage that the new setting requires. Where that has a copy already,
 * both stay, and Python merges them.
 * @param {boolean} keep
 * @returns {boolean} False if something did not fit in localStorage.
 */
export function setKeepsProgress(keep) {
  const { local, session } = takeSnapshot();
  setSetting("keep", keep);
  if (isProgressKept() !== keep) return false;
  for (const [key, text] of keep ? [] : listProgress(local)) {
    retainCopy(key, text);
    localStore.remove(key);
  }
  return listProgress(keep ? session : {})
    .filter(([key]) => !(key in local || key.includes("#")))
    .map(([key, text]) => writeDocument({ key, text, is_session_only: false }))
    .every(Boolean);
}

/** When another tab stops keeping progress and removes it from localStorage, retain a copy. */
export function watchProgressRemoval() {
  addEventListener("storage", async ({ key: storageKey, oldValue, newValue }) => {
    if (!storageKey?.startsWith(KEY_PREFIX + PROGRESS_PREFIX)) return;
    if (oldValue === null || newValue !== null || localStore.get("keep") !== "false") return;
    await waitForErasureCheck();
    retainCopy(storageKey.slice(KEY_PREFIX.length), oldValue);
  });
}

/** @type {(key: string, text: string) => void} */
function retainCopy(key, text) {
  sessionStore.set(sessionStore.get(key) === null ? key : `${key}#${Math.random()}`, text);
}

/** The score record with a `progress` member, or null if nothing is stored. It needs no engine. */
export function createBackup() {
  const { local, session } = takeSnapshot();
  /** @type {Record<string, unknown>} */
  const progress = {};
  for (const [key, text] of [...listProgress(local), ...listProgress(session)]) {
    progress[key in progress ? `${key}#tab` : key] = tryParseJson(text) ?? text;
  }
  const scoresText = session[SCORES_KEY] ?? local[SCORES_KEY];
  if (scoresText === undefined && !Object.keys(progress).length) return null;
  const record = tryParseJson(scoresText ?? null);
  const isRecord = Boolean(record?.format);
  // The tab has a record of its own only while it cannot write the device's.
  const damaged_scores = isRecord && !(SCORES_KEY in session) ? undefined : local[SCORES_KEY];
  return JSON.stringify({
    format: 1,
    games: {},
    ...(isRecord && record),
    damaged_scores,
    progress,
  });
}
