// Pyodide under Node, from the runtime directory that is the first argument of each script here.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @param {string} runtime
 * @param {import("pyodide").PyodideConfig} [options]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPyodide(runtime, options) {
  const indexURL = join(runtime, "node_modules", "pyodide");
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
  return loadPyodide({ indexURL, packageBaseUrl: indexURL, ...options });
}
