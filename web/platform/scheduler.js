// Timers and the clock.

const DATE_POLL_MS = 10_000;

/** @param {number} milliseconds */
export function delay(milliseconds) {
  return milliseconds ? new Promise((resolve) => setTimeout(resolve, milliseconds)) : undefined;
}

/** The player's local date, as YYYY-MM-DD. */
export function getLocalDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * It polls, since a single timer until midnight would stand still while the device sleeps.
 * @type {(onChange: () => void, signal: AbortSignal) => void}
 */
export function watchDate(onChange, signal) {
  let date = getLocalDate();
  const timer = setInterval(() => {
    if (date !== getLocalDate()) onChange();
    date = getLocalDate();
  }, DATE_POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
