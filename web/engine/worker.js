// Runs `tercet.bridge` one slice at a time. New requests and cancellations arrive between slices.
import { createSnapshot, isPythonError, startPython } from "./python.js";

/** @import { ClientMessage, RuntimeFiles, Wheel, WorkerMessage } from "./messages.js" */

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} text
 * @property {number} sliceCount
 * @property {import("pyodide/ffi").PyGenerator} [slices]
 */

/** @type {(message: WorkerMessage, options?: StructuredSerializeOptions) => void} */
const send = postMessage;
/** @type {PromiseWithResolvers<RuntimeFiles>} */
const runtimeFiles = Promise.withResolvers();
/** @type {PromiseWithResolvers<Wheel>} */
const wheel = Promise.withResolvers();
/** @type {PromiseWithResolvers<ArrayBuffer>} */
const snapshot = Promise.withResolvers();
/** @type {(text: string) => import("pyodide/ffi").PyGenerator} */
let handleRequest;
/** @type {Map<number, Job>} */
const jobs = new Map();
// A message to self yields to the event loop without the 4 ms minimum delay of a timer.
const { port1: receivePort, port2: sendPort } = new MessageChannel();
let isScheduled = false;

/** @param {number} id */
function removeJob(id) {
  jobs.get(id)?.slices?.destroy();
  jobs.delete(id);
}

function scheduleSlice() {
  if (jobs.size && !isScheduled) {
    isScheduled = true;
    sendPort.postMessage(null);
  }
}

/** @param {Job} job */
function runSlice(job) {
  const { id } = job;
  send({ type: "running", id }); // Identifies the request if this slice never returns.
  job.sliceCount++;
  try {
    job.slices ??= handleRequest(job.text);
    const { value: text = "{}", done } = job.slices.next();
    if (done) removeJob(id);
    send({ type: "response", id, text });
  } catch (error) {
    // Any other error is fatal to the runtime, and the client replaces this worker.
    if (!isPythonError(error)) throw error;
    console.error(error);
    removeJob(id);
    send({ type: "exception", id });
  }
}

receivePort.onmessage = () => {
  isScheduled = false;
  // The job with the fewest slices runs next, so a long request never delays a short one.
  const [job] = [...jobs.values()].sort((a, b) => a.sliceCount - b.sliceCount);
  if (job) runSlice(job);
  scheduleSlice();
};

/** @param {MessageEvent<ClientMessage>} event */
self.onmessage = ({ data: message }) => {
  if (message.type === "runtime") runtimeFiles.resolve(message.files);
  else if (message.type === "wheel") wheel.resolve(message.wheel);
  else if (message.type === "snapshot") snapshot.resolve(message.bytes);
  else if (message.type === "cancel") removeJob(message.id);
  else jobs.set(message.id, { id: message.id, text: message.text, sliceCount: 0 });
  scheduleSlice();
};

async function startWorker() {
  handleRequest = await startPython(runtimeFiles.promise, wheel.promise, snapshot.promise);
  send({ type: "ready" });
}

async function sendSnapshot() {
  const bytes = await createSnapshot(runtimeFiles.promise, wheel.promise);
  send({ type: "snapshot", bytes }, { transfer: [bytes] });
}

(self.name === "snapshot" ? sendSnapshot : startWorker)().catch(reportError);
