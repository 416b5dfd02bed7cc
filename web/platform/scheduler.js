// Timers and the clock.

/** @param {number} milliseconds */
export function delay(milliseconds) {
  return milliseconds ? new Promise((resolve) => setTimeout(resolve, milliseconds)) : undefined;
}

/** The player's local date, as YYYY-MM-DD. */
export function getLocalDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
