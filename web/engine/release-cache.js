// The cache that holds one release. The page and the service worker both write to it.

/**
 * Other projects, and other copies of this one, may share the origin, so the name has the scope.
 * @param {string} release
 */
export function getCacheName(release) {
  // The page and the service worker's script are both directly in the scope.
  return `tercet:${new URL(".", location.href).pathname}:${release}`;
}

/**
 * The hash in the form of Subresource Integrity.
 * @param {ArrayBuffer} bytes
 */
export async function computeIntegrity(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}
