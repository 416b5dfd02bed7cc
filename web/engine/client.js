// The page's client for the Python worker. If the worker crashes or hangs, the request that it was
// running is rejected, and the other pending requests are sent to a new worker.
import { AssetLoader, isWebAssemblyAllowed, MissingAssetError } from "./assets.js";
import { loadManifest } from "./manifest.js";
import { findSnapshot, readSnapshot, writeSnapshot } from "./snapshot.js";

/** @import { ClientMessage, WorkerMessage } from "./messages.js" */

/** @typedef {"downloading" | "starting" | "ready" | "failed"} EngineState */

/**
 * @typedef {object} PendingRequest
 * @property {string} text
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(progress: any) => void} [onProgress]
 */

// Seconds without a byte or a message. A slice normally takes 10 ms, but one that imports a game
// on a slow phone takes seconds.
const TIMEOUT_SECONDS = { downloading: 20, starting: 40, idle: 4, slice: 15 };
const SNAPSHOT_IDLE_SECONDS = 2;
const RETRY_SECONDS = 15;
const MAX_RESTARTS = 2;

const PROBLEMS = {
  download: "The engine could not be downloaded. Check your connection.",
  missing: "Part of the engine is missing from the site. Reload the page.",
  blocked: "This browser blocks WebAssembly, which the engine needs.",
  slowStart: "The engine is slow to start. You can keep waiting.",
  failedStart: "The engine could not start in this browser.",
  restarts: "The engine keeps stopping. Your game is safe.",
};
// Lower case and without a full stop, like the errors that Python returns.
const REQUEST_FAILURE = "the engine could not finish that, but your game is safe";

/** A request was refused or failed. The message is for the player. */
export class RequestError extends Error {}

/** Fires "change" when `state`, `progress` or `problem` changes. */
class Engine extends EventTarget {
  /** @type {EngineState} */
  state = "downloading";
  /** The fraction of the download that has arrived. */
  progress = 0;
  /** A sentence for the player while `state` is "failed". */
  problem = "";
  /** @type {Map<number, PendingRequest>} */
  #pending = new Map();
  /** @type {Worker | null} */
  #worker = null;
  #attempt = new AbortController();
  #lastId = 0;
  /** The request whose slice the worker is running, or 0. */
  #runningId = 0;
  #restartCount = 0;
  #timer = 0;
  /** Whether the worker started from a snapshot. */
  #isRestored = false;
  /** Set when such a worker fails. The next one starts without the snapshot, and replaces it. */
  #isSnapshotSuspect = false;
  /** @type {(() => void) | null} Runs once, when no request has been pending for a while. */
  #idleTask = null;

  constructor() {
    super();
    addEventListener("online", () => this.problem === PROBLEMS.download && this.#load());
  }

  /** Start the engine, or start it again after a failure. */
  start() {
    this.#setState("downloading");
    this.#load();
  }

  /**
   * Requests made before the engine is ready wait for it.
   * @param {object} body
   * @param {AbortSignal} [signal] Cancels the request; a late response is dropped.
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>}
   */
  async request(body, signal, onProgress) {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const text = JSON.stringify(body);
    const { promise, resolve, reject } = Promise.withResolvers();
    const cancel = () => {
      this.#pending.delete(id);
      this.#worker?.postMessage({ type: "cancel", id });
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    this.#pending.set(id, { text, resolve, reject, onProgress });
    if (this.state === "ready") {
      this.#worker?.postMessage({ type: "request", id, text });
      if (this.#pending.size === 1) this.#resetTimer();
    }
    const result = await promise.finally(() => signal?.removeEventListener("abort", cancel));
    signal?.throwIfAborted();
    return result;
  }

  /** An automatic retry leaves the state at "failed" until bytes arrive. */
  async #load() {
    this.#stop();
    const { signal } = this.#attempt;
    const manifest = await loadManifest();
    if (!isWebAssemblyAllowed()) return this.#fail(PROBLEMS.blocked);
    const { assets, wheelName, release } = manifest;
    const loader = new AssetLoader(manifest, signal, (fraction) => {
      if (!signal.aborted) this.#setProgress(fraction);
    });
    const pendingResponse = findSnapshot(this.#isSnapshotSuspect ? undefined : release);
    const pendingSnapshot = pendingResponse.then((response) => response && readSnapshot(response));
    try {
      const [{ worker, url }, { compilation }, library] = await Promise.all([
        loader.loadBytes(assets.worker).then((source) => this.#spawnWorker(source, signal)),
        loader.loadWasm(assets.wasm),
        pendingResponse.then((response) =>
          response ? undefined : loader.loadBytes(assets.library),
        ),
      ]);
      signal.throwIfAborted();
      this.#isRestored = !library;
      /** @type {ClientMessage[]} */
      const startMessages = [];
      /** @param {ClientMessage} message */
      const send = (message) => {
        startMessages.push(message);
        worker.postMessage(message);
      };
      compilation
        .then((wasmModule) => send({ type: "runtime", files: { wasmModule, library } }))
        .catch(() => signal.aborted || this.#fail(PROBLEMS.failedStart));
      // This comes last, so that Python starts while it loads.
      const bytes = await (library ? loader.loadBytes(assets.wheel) : pendingSnapshot);
      signal.throwIfAborted();
      if (!bytes) return this.#handleCrash();
      if (this.#isRestored) {
        worker.postMessage({ type: "snapshot", bytes }, [bytes]);
      } else {
        send({ type: "wheel", wheel: { name: wheelName, bytes } });
        if (release) {
          this.#scheduleSnapshot(() => writeSnapshot(release, url, startMessages), signal);
        }
      }
      this.#setState("starting");
    } catch (error) {
      const problem = error instanceof MissingAssetError ? PROBLEMS.missing : PROBLEMS.download;
      if (!signal.aborted) this.#fail(problem);
    }
  }

  /**
   * Only a service worker deletes the caches of old releases, so without one nothing is stored.
   * @param {() => void} task
   * @param {AbortSignal} signal
   */
  async #scheduleSnapshot(task, signal) {
    if (!(await navigator.serviceWorker?.ready) || signal.aborted) return;
    this.#idleTask = task;
    if (!this.#pending.size) this.#resetTimer();
  }

  /** @param {number} fraction */
  #setProgress(fraction) {
    // Whole percents, since a fast connection delivers hundreds of chunks.
    const progress = Math.floor(100 * fraction) / 100;
    if (this.state === "downloading" && progress === this.progress) return this.#resetTimer();
    this.progress = progress;
    this.#setState("downloading");
  }

  /**
   * @param {ArrayBuffer} source
   * @param {AbortSignal} signal
   */
  #spawnWorker(source, signal) {
    signal.throwIfAborted();
    // A worker created from a blob inherits the page's Content Security Policy.
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.addEventListener("message", ({ data }) => this.#handleMessage(data), { signal });
    worker.addEventListener("error", () => this.#handleCrash(), { signal });
    signal.addEventListener("abort", () => URL.revokeObjectURL(url));
    this.#worker = worker;
    return { worker, url };
  }

  /** @param {WorkerMessage} message */
  #handleMessage(message) {
    if (message.type === "ready") {
      this.#setState("ready");
      for (const [id, { text }] of this.#pending) {
        this.#worker?.postMessage({ type: "request", id, text });
      }
    } else {
      this.#runningId = message.type === "running" ? message.id : 0;
      if (message.type === "exception") this.#rejectRequest(message.id, REQUEST_FAILURE);
      if (message.type === "response") this.#handleResponse(message.id, JSON.parse(message.text));
      this.#resetTimer();
    }
  }

  /**
   * @param {number} id
   * @param {{result?: unknown, error?: string, traceback?: string, progress?: unknown}} response
   */
  #handleResponse(id, { result, error, traceback, progress }) {
    if (traceback) console.error(traceback);
    if (result !== undefined) {
      this.#restartCount = 0;
      this.#pending.get(id)?.resolve(result);
      this.#pending.delete(id);
    } else if (error !== undefined) {
      this.#rejectRequest(id, error);
    } else if (progress !== undefined) {
      this.#pending.get(id)?.onProgress?.(progress);
    }
  }

  /**
   * @param {number} id
   * @param {string} message
   */
  #rejectRequest(id, message) {
    this.#pending.get(id)?.reject(new RequestError(message));
    this.#pending.delete(id);
  }

  #handleCrash() {
    this.#isSnapshotSuspect ||= this.#isRestored;
    if (this.state !== "ready") {
      if (this.#isRestored) this.start();
      else this.#fail(PROBLEMS.failedStart);
    } else if (this.#runningId) {
      // Sending the same request again would stop the next worker too.
      this.#rejectRequest(this.#runningId, REQUEST_FAILURE);
      this.start();
    } else if (this.#restartCount++ < MAX_RESTARTS) {
      this.start();
    } else {
      this.#fail(PROBLEMS.restarts);
    }
  }

  /** A stalled download or a slow start is reported but not aborted, so it can still finish. */
  #resetTimer() {
    clearInterval(this.#timer);
    if (this.state === "downloading") {
      this.#startTimer(TIMEOUT_SECONDS.downloading, () => this.#report(PROBLEMS.download));
    } else if (this.state === "starting" && this.#isRestored) {
      this.#startTimer(TIMEOUT_SECONDS.slice, () => this.#handleCrash());
    } else if (this.state === "starting") {
      this.#startTimer(TIMEOUT_SECONDS.starting, () => this.#report(PROBLEMS.slowStart));
    } else if (this.problem === PROBLEMS.download) {
      // The "online" event does not fire when the host or a router was at fault.
      this.#startTimer(RETRY_SECONDS, () => this.#load());
    } else if (this.#runningId) {
      this.#startTimer(TIMEOUT_SECONDS.slice, () => this.#handleCrash());
    } else if (this.state === "ready" && this.#pending.size) {
      this.#startTimer(TIMEOUT_SECONDS.idle, () => this.#pending.size && this.#handleCrash());
    } else if (this.state === "ready" && this.#idleTask) {
      this.#startTimer(SNAPSHOT_IDLE_SECONDS, () => {
        this.#idleTask?.();
        this.#idleTask = null;
      });
    }
  }

  /**
   * Counts interval ticks rather than elapsed time, because ticks stop while a tab is frozen.
   * @param {number} seconds
   * @param {() => void} onTimeout
   */
  #startTimer(seconds, onTimeout) {
    let tickCount = 0;
    this.#timer = setInterval(() => {
      if (++tickCount < seconds) return;
      clearInterval(this.#timer);
      onTimeout();
    }, 1000);
  }

  /** @param {string} problem */
  #fail(problem) {
    this.#stop();
    this.#restartCount = 0;
    this.#report(problem);
  }

  /** @param {string} problem */
  #report(problem) {
    this.#setState("failed", problem);
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#runningId = 0;
    this.#isRestored = false;
    this.#idleTask = null;
    this.#attempt.abort();
    this.#attempt = new AbortController();
  }

  /** @param {EngineState} state */
  #setState(state, problem = "") {
    this.state = state;
    this.problem = problem;
    this.#resetTimer();
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
