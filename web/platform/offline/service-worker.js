// One cache per release. A release installs completely or not at all, and activates only when no
// other tab runs the previous one.
import { files, release } from "#built/release";
import { computeIntegrity, getCacheName } from "../../engine/release-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE_NAME = getCacheName(release);
const PAGE_URL = "index.html";

/** @param {typeof files[number]} file */
async function fetchFile({ url, integrity }) {
  // A hashed URL has the same content in every release, so any cache's intact copy will do.
  const cached = integrity && (await caches.match(url, { ignoreVary: true }));
  if (cached && (await computeIntegrity(await cached.clone().arrayBuffer())) === integrity) {
    return cached;
  }
  const response = await fetch(url, { integrity, cache: integrity ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const body = await response.blob();
  // Hosts edit HTML, so the page is identified by its release id instead of a hash.
  if (url === PAGE_URL && !(await body.text()).includes(release)) {
    throw new Error(`${url} is not from release ${release}`);
  }
  // A new Response has no `redirected` flag, with which a navigation would fail.
  return new Response(body, { headers: response.headers });
}

/** Download whatever the cache lacks. The page goes last, so its presence implies the rest. */
async function fillCache() {
  const cache = await caches.open(CACHE_NAME);
  /** @param {typeof files[number]} file */
  const storeFile = async (file) => {
    const cached = await cache.match(file.url, { ignoreVary: true });
    if (!cached) await cache.put(file.url, await fetchFile(file));
  };
  await Promise.all(files.filter(({ url }) => url !== PAGE_URL).map(storeFile));
  await storeFile({ url: PAGE_URL });
}

async function deleteOlderCaches() {
  // Names are in creation order. A later cache belongs to a release that is still installing.
  const names = (await caches.keys()).filter((name) => name.startsWith(getCacheName("")));
  const olderNames = names.slice(0, Math.max(0, names.indexOf(CACHE_NAME)));
  await Promise.all(olderNames.map((name) => caches.delete(name)));
}

/**
 * The page has one cache key, with or without its file name, a query or a fragment.
 * @param {string} url
 */
function getCacheKey(url) {
  const path = url.replace(/[?#].*/, "");
  return path === scope || path === scope + PAGE_URL ? PAGE_URL : path;
}

/** @param {Request} request */
async function handleFetch(request) {
  const options = { cacheName: CACHE_NAME, ignoreVary: true };
  return (await caches.match(getCacheKey(request.url), options)) ?? fetch(request);
}

/** @param {ExtendableMessageEvent} event */
async function activateIfOnlyTab({ source }) {
  // The scope may also hold pages of other projects.
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => getCacheKey(url) === PAGE_URL);
  if (tabs.length > 1) source?.postMessage("busy");
  else await worker.skipWaiting();
}

worker.oninstall = (event) => event.waitUntil(fillCache());
worker.onactivate = (event) =>
  event.waitUntil(deleteOlderCaches().then(() => worker.clients.claim()));
worker.onmessage = (event) => event.waitUntil(activateIfOnlyTab(event));
worker.onfetch = (event) => {
  event.respondWith(handleFetch(event.request));
  // Restores a cache that was evicted or deleted. If that fails, the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(fillCache().catch(() => {}));
};
