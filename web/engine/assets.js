// Downloads the engine's files, and compiles the WebAssembly as it arrives.

/** @import { Asset, Manifest } from "./manifest.js" */

/** @type {Map<string, ArrayBuffer>} Completed downloads by URL, as received. A restart reuses them. */
export const downloadedAssets = new Map();

/** The host no longer has an asset, as when a release has replaced this page's. */
export class MissingAssetError extends Error {}

/** Where WebAssembly is missing or forbidden, even the empty module fails to compile. */
export function isWebAssemblyAllowed() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/**
 * @param {Asset} asset
 * @param {ReadableStream} stream
 */
function decodeStream({ gzipped }, stream) {
  return gzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
}

/** For a rejection that also reaches the caller by another path. */
function ignoreError() {}

/** One attempt to fetch the assets in a manifest, with their combined progress. */
export class AssetLoader {
  #signal;
  #onProgress;
  #totalBytes = 0;
  #receivedBytes = 0;

  /**
   * @param {Manifest} manifest
   * @param {AbortSignal} signal
   * @param {(fraction: number) => void} onProgress Called whenever bytes arrive.
   */
  constructor({ assets }, signal, onProgress) {
    this.#signal = signal;
    this.#onProgress = onProgress;
    for (const { url, size } of Object.values(assets)) {
      this.#totalBytes += size;
      if (downloadedAssets.has(url)) this.#receivedBytes += size;
    }
  }

  /** @param {Asset} asset */
  async loadBytes(asset) {
    const bytes = await this.#download(asset);
    if (!asset.gzipped) return bytes;
    return new Response(
      decodeStream(asset, /** @type {ReadableStream} */ (new Response(bytes).body)),
    ).arrayBuffer();
  }

  /**
   * Resolves when the download ends. `compilation` rejects separately, as it is no network fault.
   * @param {Asset} asset
   */
  async loadWasm(asset) {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const headers = { "Content-Type": "application/wasm" };
    const source = new Response(decodeStream(asset, readable), { headers });
    const compilation = WebAssembly.compileStreaming(source);
    compilation.catch(ignoreError);
    try {
      await this.#download(asset, (chunk) => writer.write(chunk).catch(ignoreError));
    } finally {
      writer.close().catch(ignoreError);
    }
    return { compilation };
  }

  /**
   * @param {Asset} asset
   * @param {(chunk: Uint8Array) => void} [onChunk]
   */
  async #download({ url, size }, onChunk) {
    const cached = downloadedAssets.get(url);
    if (cached) {
      onChunk?.(new Uint8Array(cached));
      return cached;
    }
    const { ok, status, body } = await fetch(url, { signal: this.#signal });
    if (status === 404) throw new MissingAssetError(url);
    if (!ok || !body) throw new Error(`${url}: status ${status}`);
    const reader = body.getReader();
    const bytes = new Uint8Array(size);
    let length = 0;
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      bytes.set(value, length);
      length += value.length;
      this.#receivedBytes += value.length;
      this.#onProgress(this.#receivedBytes / this.#totalBytes);
      onChunk?.(value);
    }
    if (length !== size) throw new Error(`${url}: expected ${size} bytes, got ${length}`);
    downloadedAssets.set(url, bytes.buffer);
    return bytes.buffer;
  }
}
