// The builder's list of the engine's files, embedded at the end of the page.

/**
 * @typedef {object} Asset
 * @property {string} url A relative URL on the site, a data URL in the single file.
 * @property {number} size The length of the file at `url`, in bytes.
 * @property {boolean} gzipped
 * @property {string} [integrity] Absent from the single file.
 */

/**
 * @typedef {object} Manifest
 * @property {string} [release] Absent from the single file.
 * @property {Record<"worker" | "wasm" | "library" | "wheel", Asset>} assets
 * @property {string} wheelName
 */

/** @type {Manifest | undefined} */
let manifest;

export async function loadManifest() {
  // The single file's script runs before the manifest is parsed, so that the page paints first.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const element = /** @type {HTMLElement} */ (document.getElementById("manifest"));
  manifest ??= /** @type {Manifest} */ (JSON.parse(element.textContent));
  return manifest;
}
