// Starts Pyodide from memory. Everything that the page assumes about Pyodide's internals is in
// this module, and tests/site/test_pyodide.py and tests/page/test_snapshot.py check it.
import { info } from "pyodide/pyodide-lock.json";

const DUMMY_URL = "https://pyodide.invalid/";

/**
 * Pyodide's JavaScript is evaluated while `pendingFiles` are still downloading.
 * @param {Promise<import("./messages.js").RuntimeFiles>} pendingFiles
 * @param {{ pendingSnapshot?: Promise<ArrayBuffer>, isForSnapshot?: boolean }} options
 */
export async function loadRuntime(pendingFiles, { pendingSnapshot, isForSnapshot }) {
  // Only a classic worker can start from a blob on `file://`. Pyodide rejects one, detected by
  // `importScripts`, because it could not import its Emscripten module there; that is bundled in.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error The package has no types for its Emscripten module.
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");

  const { wasmModule, library } = await pendingFiles;
  // Pyodide fetches the library and the wasm, and passes the latter to `instantiateStreaming`.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiation = WebAssembly.instantiate(wasmModule, imports);
    instantiation.catch(reportError); // Pyodide only logs this failure, and never settles.
    return { module: wasmModule, instance: await instantiation };
  };
  // Pyodide would wait for the snapshot before it instantiates the wasm, so it gets a placeholder.
  const createModuleForRestore = async (/** @type {object} */ settings) => {
    const module = await createPyodideModule(settings);
    const snapshot = new Uint8Array((await pendingSnapshot) ?? []);
    // Pyodide copies a snapshot into the initial memory, which may be too small for it.
    if (snapshot.length > module.HEAP8.length) module.growMemory(snapshot.length);
    module.API.restoreSnapshot = module.API.restoreSnapshot.bind(null, snapshot);
    return module;
  };
  return loadPyodide(
    /** @type {any} */ ({
      createPyodideModule: library ? createPyodideModule : createModuleForRestore,
      indexURL: DUMMY_URL,
      packageBaseUrl: DUMMY_URL,
      lockFileContents: { info, packages: {} },
      _makeSnapshot: isForSnapshot,
      _loadSnapshot: library ? undefined : new Uint8Array(),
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
