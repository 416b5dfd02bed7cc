let hasRequested = false;

/**
 * Ask the browser not to evict the scores and the offline cache. Firefox shows a prompt for this,
 * so call it only when the player has just chosen to keep something.
 */
export function requestPersistentStorage() {
  // `navigator.storage` is absent over plain HTTP. A refusal leaves storage working as before.
  if (!hasRequested) navigator.storage?.persist?.().catch(() => {});
  hasRequested = true;
}
