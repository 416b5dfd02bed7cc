// The view model that a screen shows until Python has answered: its last one, or a precomputed one.
import catalog from "#built/catalog";
import { readDocument, SCORES_KEY } from "./documents.js";
import { sessionStore, tryParseJson } from "./storage.js";

const CACHE_PREFIX = "views/";

/**
 * @param {string} stateKey
 * @returns {any} Undefined if only Python can build it.
 */
export function readCachedView(stateKey) {
  const state = readDocument(stateKey);
  const cached = tryParseJson(sessionStore.get(CACHE_PREFIX + stateKey));
  if (cached?.schema === catalog.schema_hash && cached.state === state) return cached.view;
  const initialViews = state === null ? catalog.initial_views[stateKey] : undefined;
  return readDocument(SCORES_KEY) === null ? initialViews?.first_visit : initialViews?.returning;
}

/** @type {(stateKey: string, view: unknown) => void} */
export function cacheView(stateKey, view) {
  // Other screens also depend on the URL's parameters.
  if (!(stateKey in catalog.initial_views)) return;
  const entry = { schema: catalog.schema_hash, state: readDocument(stateKey), view };
  sessionStore.set(CACHE_PREFIX + stateKey, JSON.stringify(entry));
}
