// A setting is stored only once the player changes it.
import { KEY_PREFIX, localStore, tryParseJson } from "./storage.js";
import { createStore } from "./store.js";

const DEFAULTS = { theme: "system", sound: true, keep: false };

/** @typedef {typeof DEFAULTS} Settings */

export const settings = createStore(DEFAULTS);

/**
 * If the value cannot be stored, it still holds for this page.
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function setSetting(name, value) {
  localStore.set(name, JSON.stringify(value));
  settings.set({ ...settings.get(), [name]: value });
}

/** Load the settings, and follow the changes that other tabs make. */
export function watchSettings() {
  settings.subscribe(applyTheme);
  addEventListener("pageshow", loadSettings);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.slice(KEY_PREFIX.length) in DEFAULTS) loadSettings();
  });
  loadSettings();
}

export function loadSettings() {
  const entries = Object.entries(DEFAULTS).map(([name, defaultValue]) => {
    const value = tryParseJson(localStore.get(name));
    return [name, typeof value === typeof defaultValue ? value : defaultValue];
  });
  settings.set(Object.fromEntries(entries));
}

function applyTheme() {
  const { theme } = settings.get();
  document.documentElement.dataset.theme = theme;
  // These colour the browser's own toolbars.
  for (const meta of document.querySelectorAll("meta")) {
    const { scheme } = meta.dataset;
    const forcedMedia = scheme === theme ? "all" : "not all";
    if (scheme) meta.media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : forcedMedia;
  }
}
