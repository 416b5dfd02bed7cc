// Files in and out. Nothing here uses the network.

/** @type {(filename: string, text: string) => void} */
export function downloadFile(filename, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @type {(file: File, maxSize: number) => Promise<string>} */
export async function readTextFile(file, maxSize) {
  if (file.size > maxSize) throw new Error(`the file is larger than ${maxSize / 1e6} MB`);
  return file.text();
}

/**
 * @param {string} text
 * @returns The result, as a sentence for the player.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "The browser would not copy it. Select the text, and copy it yourself.";
  }
}
