// Python's memory just after start-up, kept in the release's cache so that a return visit skips it.
import { computeIntegrity, getCacheName } from "./release-cache.js";

/** @import { ClientMessage } from "./messages.js" */

const KEY = "snapshot";

/**
 * Resolves to undefined if there is no snapshot, or no Cache Storage.
 * @param {string} [release]
 */
export async function findSnapshot(release) {
  try {
    return release ? await caches.match(KEY, { cacheName: getCacheName(release) }) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Resolves to undefined if the snapshot is damaged.
 * @param {Response} response
 */
export async function readSnapshot(response) {
  try {
    // In Chromium, reading through a blob is faster than `response.arrayBuffer()`.
    const bytes = await (await response.blob()).arrayBuffer();
    if ((await computeIntegrity(bytes)) === response.headers.get("ETag")) return bytes;
  } catch {
    return undefined;
  }
}

/**
 * The worker is a new one that gets no request, so its memory has nothing of the player's.
 * @param {string} release
 * @param {string} workerUrl
 * @param {ClientMessage[]} startMessages
 */
export async function writeSnapshot(release, workerUrl, startMessages) {
  const worker = new Worker(workerUrl, { name: "snapshot" });
  try {
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = reject;
      for (const message of startMessages) worker.postMessage(message);
    }).finally(() => worker.terminate());
    const headers = { ETag: await computeIntegrity(data.bytes) };
    await (await caches.open(getCacheName(release))).put(
      KEY,
      new Response(data.bytes, { headers }),
    );
  } catch {
    // Storage may be full. The next visit tries again.
  }
}
