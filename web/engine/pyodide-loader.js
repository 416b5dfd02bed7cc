// Starts Pyodide from memory. Everything that the page assumes about Pyodide's internals is in
// this module, and tests/site/test_pyodide.py and tests/page/test_snapshot.py check it.
import { info } from "pyodide/pyodide-lock.json";

const DUMMY_URL = "https://pyodide.invalid/";
const WASM_PAGE_BYTES = 65536;

/**
 * Pyodide's JavaScript is evaluated while `pendingFiles` are still downloading.
 * @param {Promise<import("./messages.js").RuntimeFiles>} pendingFiles
 */
export async function loadRuntime(pendingFiles, { isForSnapshot = false } = {}) {
  // Only a classic worker can start from a blob on `file://`. Pyodide rejects one, detected by
  // `importScripts`, because it could not import its Emscripten module there; that is bundled in.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error The package has no types for its Emscripten module.
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");

  const { wasmModule, library, snapshot } = await pendingFiles;
  // Pyodide fetches the library and the wasm, and passes the latter to `instantiateStreaming`.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiation = WebAssembly.instantiate(wasmModule, imports);
    instantiation.catch(reportError); // Pyodide only logs this failure, and never settles.
    const instance = await instantiation;
    // Pyodide copies a snapshot into the initial memory, which may be too small for it.
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const missingBytes = (snapshot?.byteLength ?? 0) - memory.buffer.byteLength;
    if (missingBytes > 0) memory.grow(Math.ceil(missingBytes / WASM_PAGE_BYTES));
    return { module: wasmModule, instance };
  };
  return loadPyodide(
    /** @type {any} */ ({
      createPyodideModule,
      indexURL: DUMMY_URL,
      packageBaseUrl: DUMMY_URL,
      lockFileContents: { info, packages: {} },
      _makeSnapshot: isForSnapshot,
      _loadSnapshot: snapshot,
      _snapshotDeserializer: () => ({}),
    }),
  );
}

/**
 * @param {any} pyodide A runtime that was loaded with `isForSnapshot`.
 * @returns {ArrayBuffer}
 */
export function captureMemory(pyodide) {
  // Pyodide expects this table as it was at start-up.
  for (const name in pyodide.loadedPackages) delete pyodide.loadedPackages[name];
  // micropip holds JavaScript objects. It is not used again, so placeholders replace them.
  const bytes = pyodide.makeMemorySnapshot({ serializer: () => null });
  // New memory is zero, so the unused end of the heap need not be stored.
  return bytes.slice(0, bytes.findLastIndex(Boolean) + 1).buffer;
}
