// The view model that a screen shows until Python has answered: its last one, or a precomputed one.
import catalog from "#built/catalog";
import { listProgress, PROGRESS_PREFIX, SCORES_KEY, takeSnapshot } from "./documents.js";
import { getLocalDate } from "./scheduler.js";
import { sessionStore, tryParseJson } from "./storage.js";

const CACHE_PREFIX = "views/";

/**
 * The keys and lengths of the screen's own documents, each of which grows with a move.
 * @param {string} screenKey
 */
function getFingerprint(screenKey) {
  const { local, session } = takeSnapshot();
  return [...listProgress(local), ...listProgress(session)]
    .filter(([key]) => key.startsWith(PROGRESS_PREFIX + screenKey))
    .map(([key, text]) => `${key} ${text.length}`)
    .concat(session[`tab/${screenKey}`] ?? [])
    .join();
}

/**
 * @param {string} screenKey
 * @returns {any} Undefined if only Python can build it.
 */
export function readCachedView(screenKey) {
  const cached = tryParseJson(sessionStore.get(CACHE_PREFIX + screenKey));
  if (cached?.stamp === getStamp(screenKey)) return cached.view;
  const initialViews = getFingerprint(screenKey) ? undefined : catalog.initial_views[screenKey];
  return isReturning() ? initialViews?.returning : initialViews?.first_visit;
}

function isReturning() {
  return Object.values(takeSnapshot()).some((each) => SCORES_KEY in each || listProgress(each)[0]);
}

/** @param {string} screenKey All that a cached view must still agree with. */
function getStamp(screenKey) {
  return [catalog.schema_hash, getLocalDate(), isReturning(), getFingerprint(screenKey)].join();
}

/** @type {(screenKey: string, view: unknown) => void} */
export function cacheView(screenKey, view) {
  // Other screens also depend on the address's parameters.
  if (!(screenKey in catalog.initial_views)) return;
  const entry = { stamp: getStamp(screenKey), view };
  sessionStore.set(CACHE_PREFIX + screenKey, JSON.stringify(entry));
}
