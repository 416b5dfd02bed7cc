// Files, links and text in and out. Nothing here uses the network.

const COPIED_TEXT = "Copied.";
export const SHARED_TEXT = "Shared.";

// Loopback and private addresses, and the names that only a local network resolves.
const LOCAL_HOST =
  /^[^.]*$|\.(localhost|local|lan)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/;

/** Empty if the page has a public address. */
export const LOCAL_LINK_NOTE = LOCAL_HOST.test(location.hostname)
  ? "Links to this copy of Tercet will not open for a friend. They can paste a game’s link into Open a game."
  : "";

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
    return COPIED_TEXT;
  } catch {
    return "The browser would not copy it. Select the text, and copy it yourself.";
  }
}

/** @param {string} href The single file's directory is omitted, since it may name the player. */
export function formatLink(href) {
  const url = new URL(href, location.href);
  return url.protocol === "file:" ? `${url.pathname.split("/").at(-1)}${url.hash}` : url.href;
}

/**
 * Open the share sheet, or else copy. It requires user activation, so await nothing before it.
 * @param {import("../api.js").SharedLink} link
 * @returns The result, as a sentence for the player. It is empty if the player cancelled.
 */
export async function shareText({ text, href }) {
  const url = formatLink(href);
  const message = `${text}\n${url}`.trim();
  try {
    await navigator.share(
      url.startsWith(location.protocol) ? { url, ...(text && { text }) } : { text: message },
    );
    return LOCAL_LINK_NOTE || SHARED_TEXT;
  } catch (error) {
    // The second name means that the sheet is open already.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return "";
  }
  if ((await copyText(message)) !== COPIED_TEXT) return `Copy this, and send it: ${message}`;
  return `Copied. ${LOCAL_LINK_NOTE || "Paste it into a message."}`;
}
