// Registers the service worker, checks for new releases, and reports both through callbacks.
import { downloadedAssets } from "../../engine/assets.js";
import { loadManifest } from "../../engine/manifest.js";
import { computeIntegrity, getCacheName } from "../../engine/release-cache.js";

/**
 * @typedef {object} Callbacks
 * @property {(applyUpdate: () => void) => void} onUpdateReady A release is waiting. It may be
 *   called more than once. `applyUpdate` reloads the page, or calls `onProblem` and stays valid.
 * @property {(text: string) => void} onProblem Receives a sentence for the player.
 */

const UPDATE_INTERVAL_MS = 60 * 60 * 1000;

const PROBLEMS = {
  install: "Tercet could not be saved for offline play. It still works online.",
  update: "A new release could not be downloaded. This one still works.",
  otherTabs: "Close Tercet’s other tabs, then press Update again.",
};

/**
 * Call this once the engine is ready. It does nothing in the single file.
 * @param {Callbacks} callbacks
 */
export async function registerServiceWorker(callbacks) {
  const { release, assets } = await loadManifest();
  if (!release) return;
  try {
    if (!navigator.serviceWorker.controller) await cacheDownloadedAssets(release, assets);
    const registration = await navigator.serviceWorker.register("sw.js");
    watchInstallations(registration, callbacks);
    scheduleUpdateChecks(registration);
  } catch {
    // Plain HTTP, private windows and blocked storage have no service worker; the page runs online.
  }
}

/**
 * Saves the service worker a second download of each engine file that has the expected hash.
 * @param {string} release
 * @param {import("../../engine/manifest.js").Manifest["assets"]} assets
 */
async function cacheDownloadedAssets(release, assets) {
  const cache = await caches.open(getCacheName(release));
  for (const { url, integrity } of Object.values(assets)) {
    const bytes = downloadedAssets.get(url);
    if (bytes && (await computeIntegrity(bytes)) === integrity) {
      await cache.put(url, new Response(bytes));
    }
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {Callbacks} callbacks
 */
function watchInstallations(registration, { onUpdateReady, onProblem }) {
  let hasReportedFailure = false;

  function applyUpdate() {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = () => onProblem(PROBLEMS.otherTabs);
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  }

  function watchInstallation() {
    const { installing, active } = registration;
    const handleResult = () => {
      if (installing?.state !== "redundant") {
        if (active) onUpdateReady(applyUpdate);
      } else if (!hasReportedFailure) {
        hasReportedFailure = true;
        onProblem(active ? PROBLEMS.update : PROBLEMS.install);
      }
    };
    if (installing) installing.addEventListener("statechange", handleResult, { once: true });
  }

  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  if (registration.waiting && registration.active) onUpdateReady(applyUpdate);
}

/**
 * Browsers check only on navigation, which a tab or an installed app may not do for weeks.
 * @param {ServiceWorkerRegistration} registration
 */
function scheduleUpdateChecks(registration) {
  const checkForUpdate = () => {
    // A failed check needs no message: the next one repeats it.
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  };
  setInterval(checkForUpdate, UPDATE_INTERVAL_MS);
  document.addEventListener("visibilitychange", checkForUpdate);
  addEventListener("online", checkForUpdate);
}
