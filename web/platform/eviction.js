// Makes room in a full localStorage by dropping the oldest finished games, and nothing else.
import { showNotice } from "./notices.js";
import { localStore, tryParseJson } from "./storage.js";

const HISTORY_KEY = "games/played"; // An array of games, newest first.
const NOTICE = "This browser’s storage is full, so the oldest finished games were dropped.";

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} False if `text` cannot be made to fit. No game is dropped in that case.
 */
export function storeWithEviction(key, text) {
  if (localStore.set(key, text)) return true;
  const isHistory = key === HISTORY_KEY;
  const storedHistory = localStore.get(HISTORY_KEY);
  const games = tryParseJson(isHistory ? text : storedHistory);
  const minCount = isHistory ? 1 : 0;
  while (Array.isArray(games) && games.length > minCount) {
    games.pop();
    const isHistoryStored = localStore.set(HISTORY_KEY, JSON.stringify(games));
    if (isHistoryStored && (isHistory || localStore.set(key, text))) {
      showNotice(NOTICE);
      return true;
    }
  }
  if (storedHistory !== null) localStore.set(HISTORY_KEY, storedHistory);
  return false;
}
