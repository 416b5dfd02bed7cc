import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

/**
 * Render again whenever `subscribe` calls its listener.
 * @param {(listener: () => void) => () => void} subscribe
 */
export function useSubscription(subscribe) {
  const [, incrementVersion] = useReducer((/** @type {number} */ version) => version + 1, 0);
  useLayoutEffect(() => subscribe(() => incrementVersion(0)), [subscribe]);
}

/**
 * @template T
 * @param {import("../platform/store.js").Store<T>} store
 */
export function useStore(store) {
  useSubscription(store.subscribe);
  return store.get();
}

// The same query selects the desktop layout in the style sheets.
const DESKTOP_QUERY = matchMedia("(orientation: landscape) and (min-height: 38rem)");

/** @param {() => void} listener */
function subscribeToDesktopQuery(listener) {
  DESKTOP_QUERY.addEventListener("change", listener);
  return () => DESKTOP_QUERY.removeEventListener("change", listener);
}

export function useIsDesktop() {
  useSubscription(subscribeToDesktopQuery);
  return DESKTOP_QUERY.matches;
}

/**
 * Shortcuts for the whole screen. They yield to text fields, dialogs and the board's own keys.
 * @param {Record<string, () => unknown>} handlers By `KeyboardEvent.key`, in lower case.
 */
export function useShortcuts(handlers) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const handleKey = (event) => {
      // Some layouts type a symbol with Option, or with AltGr, which Windows reports as Ctrl+Alt.
      const isSymbol = /^[^a-z]$/i.test(event.key) && event.altKey;
      const isChord = event.metaKey || (!isSymbol && (event.altKey || event.ctrlKey));
      const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, dialog");
      const handler = handlers[event.key.toLowerCase()];
      if (event.defaultPrevented || isChord || isTyping || !handler) return;
      event.preventDefault();
      handler();
    };
    addEventListener("keydown", handleKey);
    return () => removeEventListener("keydown", handleKey);
  }, [handlers]);
}

/**
 * A ref whose element is passed to `attach` after mounting, and whenever `dependencies` change.
 * @template {Element} T
 * @param {(element: T) => unknown} attach It may return a cleanup function.
 * @param {unknown[]} dependencies
 */
export function useElement(attach, dependencies) {
  const ref = useRef(/** @type {T | null} */ (null));
  useLayoutEffect(() => {
    const cleanup = ref.current && attach(ref.current);
    return typeof cleanup === "function" ? () => cleanup() : undefined;
  }, dependencies);
  return ref;
}
