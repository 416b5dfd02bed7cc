// Requests to Python, as transactions on the stored documents.
import { engine } from "../engine/client.js";
import { hasChangedSince, takeSnapshot, writeDocument } from "./documents.js";
import { waitForErasureCheck } from "./erasure.js";
import { requestLock } from "./locks.js";
import { warnOfFullStorage } from "./notices.js";

/** @import { Operations } from "../api.js" */

/**
 * @template Result
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal] Until the commit, aborting discards the result.
 * @property {(progress: any) => void} [onProgress]
 * @property {(result: Result) => Promise<unknown>} [beforeCommit] It may reject to discard it too.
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
 * @param {Omit<Operations[Name]["request"], "storage">} body
 * @param {RequestOptions<Operations[Name]["response"]>} [options]
 * @returns {Promise<Operations[Name]["response"]>}
 */
export async function sendRequest(op, body, { signal, onProgress, beforeCommit, onCommit } = {}) {
  for (;;) {
    const storage = takeSnapshot();
    const response = engine.request({ op, ...body, storage }, signal, onProgress);
    const result = await response.finally(() => signal?.aborted || signalResponse(null));
    /** @type {import("../api.js").Write[]} */
    const writes = result.writes ?? [];
    await beforeCommit?.(result);
    const lockOptions = { signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) };
    const isCommitted = await requestLock("documents", lockOptions, async () => {
      await waitForErasureCheck();
      signal?.throwIfAborted();
      if (writes.some(({ key }) => hasChangedSince(key, storage))) return false;
      const isKept = writes.map(writeDocument).every(Boolean);
      if (!isKept) warnOfFullStorage();
      onCommit?.(result, isKept);
      return true;
    });
    if (isCommitted) return result;
  }
}
