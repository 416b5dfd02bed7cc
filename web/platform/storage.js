// Web Storage that never throws: a private window or a full disk must not stop a game.

export const KEY_PREFIX = "tercet:";

/** @param {"localStorage" | "sessionStorage"} name */
function createSafeStorage(name) {
  /**
   * @template T
   * @param {(storage: Storage) => T} operation
   */
  function tryOperation(operation) {
    try {
      return operation(window[name]);
    } catch {
      return null;
    }
  }

  return {
    /** @param {string} key */
    get: (key) => tryOperation((storage) => storage.getItem(KEY_PREFIX + key)),
    /** @type {(key: string, text: string) => boolean} False if it could not be stored. */
    set: (key, text) => tryOperation((storage) => storage.setItem(KEY_PREFIX + key, text)) !== null,
    /** @param {string} key */
    remove: (key) => void tryOperation((storage) => storage.removeItem(KEY_PREFIX + key)),
    keys: () =>
      (tryOperation(Object.keys) ?? [])
        .filter((key) => key.startsWith(KEY_PREFIX))
        .map((key) => key.slice(KEY_PREFIX.length)),
  };
}

/**
 * Keeps in memory whatever `storage` refuses.
 * @param {ReturnType<typeof createSafeStorage>} storage
 */
function addMemoryFallback(storage) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  return {
    /** @param {string} key */
    get: (key) => refused.get(key) ?? storage.get(key),
    /** @type {(key: string, text: string) => void} */
    set: (key, text) =>
      void (storage.set(key, text) ? refused.delete(key) : refused.set(key, text)),
    /** @param {string} key */
    remove(key) {
      refused.delete(key);
      storage.remove(key);
    },
    keys: () => [...new Set([...storage.keys(), ...refused.keys()])],
  };
}

export const localStore = createSafeStorage("localStorage");
export const sessionStore = addMemoryFallback(createSafeStorage("sessionStorage"));

/**
 * @param {string | null} text
 * @returns {any} Null if `text` is not JSON.
 */
export function tryParseJson(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
