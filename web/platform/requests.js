// Requests to Python, as transactions on the stored documents.
import { engine } from "../engine/client.js";
import { hasChangedSince, isProgressKept, takeSnapshot, writeDocument } from "./documents.js";
import { waitForErasureCheck } from "./erasure.js";
import { warnOfFullStorage } from "./notices.js";
import { getLocalDate } from "./scheduler.js";
import { KEY_PREFIX } from "./storage.js";

/** @import { Operations } from "../api.js" */

/**
 * @template Result
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal] Until the commit, aborting discards the result.
 * @property {(progress: any) => void} [onProgress]
 * @property {unknown} [timer] The commit waits for it.
 * @property {(result: Result, isKept: boolean) => void} [onCommit] Runs in the task that writes.
 */

// A commit takes milliseconds, so a lock that is held for longer belongs to a frozen tab.
const LOCK_TIMEOUT_MS = 500;

const { promise: firstResponse, resolve: signalResponse } = Promise.withResolvers();

/** Resolves once the engine has answered a request. */
export function waitForFirstResponse() {
  return firstResponse;
}

/**
 * Send a request with a snapshot of storage, and commit its writes. Python is pure, so if another
 * tab has changed one of those documents meanwhile, the request is simply sent again.
 * @template {keyof Operations} Name
 * @param {Name} op
 * @param {Omit<Operations[Name]["request"], "storage" | "environment">} body
 * @param {RequestOptions<Operations[Name]["response"]>} [options]
 * @returns {Promise<Operations[Name]["response"]>}
 */
export async function sendRequest(op, body, { signal, timer, onProgress, onCommit } = {}) {
  for (;;) {
    const storage = takeSnapshot();
    const environment = {
      date: getLocalDate(),
      timestamp: Math.floor(Date.now() / 1000),
      seed: Math.floor(Math.random() * 2 ** 40),
      keeps_progress: isProgressKept(),
    };
    const response = engine.request({ op, ...body, storage, environment }, signal, onProgress);
    const result = await response.finally(() => signal?.aborted || signalResponse(null));
    /** @type {import("../api.js").Write[]} */
    const writes = result.writes ?? [];
    await timer;
    const isCommitted = await runWithLock(async () => {
      await waitForErasureCheck();
      signal?.throwIfAborted();
      if (environment.keeps_progress !== isProgressKept()) return false;
      if (writes.some(({ key }) => hasChangedSince(key, storage))) return false;
      const isKept = writes.map(writeDocument).every(Boolean);
      if (!isKept) warnOfFullStorage();
      onCommit?.(result, isKept);
      return true;
    });
    if (isCommitted) return result;
  }
}

/**
 * Where Web Locks are unavailable (plain HTTP), or after the timeout, `commit` runs without one.
 * @param {() => Promise<boolean>} commit
 */
async function runWithLock(commit) {
  /** @type {Promise<boolean> | undefined} */
  let result;
  const signal = AbortSignal.timeout(LOCK_TIMEOUT_MS);
  const request = navigator.locks?.request(`${KEY_PREFIX}documents`, { signal }, () => {
    result = commit();
    return result;
  });
  await request?.catch(() => {});
  return result ?? commit();
}
