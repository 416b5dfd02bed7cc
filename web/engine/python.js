// Starts Python from a snapshot, or else installs the engine's wheel with micropip.
import { captureMemory, loadRuntime } from "./pyodide-loader.js";

/** @import { RuntimeFiles, Wheel } from "./messages.js" */

/** @param {unknown} error */
export function isPythonError(error) {
  return error instanceof Error && error.name === "PythonError";
}

/**
 * @param {Promise<RuntimeFiles>} pendingFiles
 * @param {Promise<Wheel>} pendingWheel Python and micropip start while it downloads.
 * @param {Promise<ArrayBuffer>} pendingSnapshot
 * @returns {Promise<(text: string) => import("pyodide/ffi").PyGenerator>} The request handler.
 */
export async function startPython(pendingFiles, pendingWheel, pendingSnapshot) {
  const pyodide = await loadRuntime(pendingFiles, { pendingSnapshot });
  if ((await pendingFiles).library) await installWheel(pyodide, pendingWheel);
  else pyodide.pyimport("snapshot_hooks").resume_from_snapshot();
  const handleRequest = pyodide.pyimport("tercet.bridge").handle_request;
  // The library's sitecustomize disabled collection. What start-up created is never scanned.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return handleRequest;
}

/** @type {(pendingFiles: Promise<RuntimeFiles>, pendingWheel: Promise<Wheel>) => Promise<ArrayBuffer>} */
export async function createSnapshot(pendingFiles, pendingWheel) {
  const pyodide = await loadRuntime(pendingFiles, { isForSnapshot: true });
  await installWheel(pyodide, pendingWheel);
  pyodide.pyimport("snapshot_hooks").prepare_snapshot();
  return captureMemory(pyodide);
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Promise<Wheel>} pendingWheel
 */
async function installWheel(pyodide, pendingWheel) {
  pyodide.pyimport("wheel_unpacker").register_unpacker(); // From site/page_modules/.
  const micropip = pyodide.pyimport("micropip");
  const { name, bytes } = await pendingWheel;
  pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  await micropip.install.callKwargs(`emfs:/tmp/${name}`, { deps: false });
}
