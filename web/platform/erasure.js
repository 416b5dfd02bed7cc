// "Forget everything" must reach every tab's sessionStorage. Running tabs get a broadcast. A tab
// that was frozen or on another site misses it, so it compares a counter when it resumes: the
// version of an empty database.
import { KEY_PREFIX, localStore, sessionStore } from "./storage.js";

const COUNTER_NAME = `${KEY_PREFIX}erasures`;
const SEEN_COUNT_KEY = "erasures";
// Browsers differ in which of these a tab gets when it resumes.
const RESUME_EVENTS = ["pageshow", "resume", "visibilitychange", "storage"];
const NEVER_SETTLED = new Promise(() => {});

const channel = new BroadcastChannel(COUNTER_NAME);
/** @type {Promise<unknown>} */
let pendingCheck = Promise.resolve();

export function watchErasures() {
  channel.onmessage = eraseTab;
  for (const type of RESUME_EVENTS) addEventListener(type, scheduleCheck, { capture: true });
  scheduleCheck();
}

/** Resolves when storage may be written. If this tab is being erased, it never does. */
export function waitForErasureCheck() {
  return pendingCheck;
}

export async function eraseEverything() {
  pendingCheck = NEVER_SETTLED; // A check of the new count would reload the tab too early.
  await incrementCounter().catch(() => {}); // Without IndexedDB, the broadcast has to do.
  channel.postMessage(null);
  localStore.keys().forEach(localStore.remove);
  eraseTab();
}

function eraseTab() {
  pendingCheck = NEVER_SETTLED;
  sessionStore.keys().forEach(sessionStore.remove);
  history.replaceState(null, "", "#/");
  location.reload();
  return pendingCheck;
}

function scheduleCheck() {
  pendingCheck = pendingCheck.then(checkCounter);
}

async function checkCounter() {
  const count = String(await readCounter().catch(() => 0));
  const seenCount = sessionStore.get(SEEN_COUNT_KEY) ?? count;
  if (Number(seenCount) < Number(count)) await eraseTab();
  sessionStore.set(SEEN_COUNT_KEY, count);
}

async function readCounter() {
  const databases = await indexedDB.databases();
  return databases.find(({ name }) => name === COUNTER_NAME)?.version ?? 0;
}

async function incrementCounter() {
  const request = indexedDB.open(COUNTER_NAME, (await readCounter()) + 1);
  await new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = reject;
  });
}
