// Messages for the player: notices on the screen, and announcements for a screen reader.
import { createStore } from "./store.js";

/** @typedef {{label: string, onClick: () => unknown}} NoticeAction */
/** @typedef {{text: string, actions: NoticeAction[]}} Notice */

// A few stay in the live region, so that none is removed before it has been read out.
const MAX_ANNOUNCEMENTS = 4;

export const FULL_STORAGE_TEXT =
  "This browser’s storage is full or switched off. New scores cannot be kept after this tab " +
  "closes, unless you back them up.";

export const notices = createStore(/** @type {Notice[]} */ ([]));
export const announcements = createStore(/** @type {{id: number, text: string}[]} */ ([]));
let hasWarnedOfFullStorage = false;

/**
 * Show a notice until it is dismissed. Notices queue, and the newest is shown first.
 * @param {string} text
 * @param {NoticeAction[]} actions
 */
export function showNotice(text, ...actions) {
  dismissNotice(text);
  notices.set([{ text, actions }, ...notices.get()]);
}

/** @param {string} text */
export function dismissNotice(text) {
  notices.set(notices.get().filter((notice) => notice.text !== text));
}

export function warnOfFullStorage() {
  if (!hasWarnedOfFullStorage) showNotice(FULL_STORAGE_TEXT);
  hasWarnedOfFullStorage = true;
}

/** @param {string} text */
export function announce(text) {
  const earlier = announcements.get();
  const id = (earlier.at(-1)?.id ?? 0) + 1;
  announcements.set([...earlier, { id, text }].slice(-MAX_ANNOUNCEMENTS));
}

/** @param {unknown} error */
export function formatError(error) {
  const { message } = /** @type {Error} */ (error);
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, ".")}`;
}
