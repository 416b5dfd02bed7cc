// Starts Python, and installs the engine's wheel with micropip.
import { loadRuntime } from "./pyodide-loader.js";

/** @import { RuntimeFiles, Wheel } from "./messages.js" */

/** @param {unknown} error */
export function isPythonError(error) {
  return error instanceof Error && error.name === "PythonError";
}

/**
 * @param {Promise<RuntimeFiles>} pendingFiles
 * @param {Promise<Wheel>} pendingWheel Python and micropip start while it downloads.
 * @returns {Promise<(text: string) => import("pyodide/ffi").PyGenerator>} The request handler.
 */
export async function startPython(pendingFiles, pendingWheel) {
  const pyodide = await loadRuntime(pendingFiles);
  const micropip = pyodide.pyimport("micropip");
  const { name, bytes } = await pendingWheel;
  pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  await micropip.install.callKwargs(`emfs:/tmp/${name}`, { deps: false });
  const handleRequest = pyodide.pyimport("tercet.bridge").handle_request;
  // The library's sitecustomize disabled collection. What start-up created is never scanned.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return handleRequest;
}
