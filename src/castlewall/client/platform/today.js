// The player's own date, by this device's clock and time zone.

/** Written as 2030-01-31. */
export function today() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(day).toISOString().slice(0, 10);
}

/** Where the clocks change, a day has 23 or 25 hours. */
export const secondsToMidnight = () => (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000;
