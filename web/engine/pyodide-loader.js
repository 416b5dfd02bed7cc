// Starts Pyodide from memory. Everything that the page assumes about Pyodide's internals is in
// this module, and tests/site/test_pyodide.py checks each assumption.
import { info } from "pyodide/pyodide-lock.json";

const DUMMY_URL = "https://pyodide.invalid/";

/**
 * Pyodide's JavaScript is evaluated while `pendingFiles` are still downloading.
 * @param {Promise<import("./messages.js").RuntimeFiles>} pendingFiles
 */
export async function loadRuntime(pendingFiles) {
  // Only a classic worker can start from a blob on `file://`. Pyodide rejects one, detected by
  // `importScripts`, because it could not import its Emscripten module there; that is bundled in.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error The package has no types for its Emscripten module.
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");

  // Pyodide fetches the library and the wasm, and passes the latter to `instantiateStreaming`.
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? (await pendingFiles).library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const { wasmModule } = await pendingFiles;
    const instantiation = WebAssembly.instantiate(wasmModule, imports);
    instantiation.catch(reportError); // Pyodide only logs this failure, and never settles.
    return { module: wasmModule, instance: await instantiation };
  };
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: DUMMY_URL,
    packageBaseUrl: DUMMY_URL,
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
  });
  pyodide.pyimport("wheel_unpacker").register_unpacker(); // From site/page_modules/.
  return pyodide;
}
