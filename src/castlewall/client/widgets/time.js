/** As in 4:07 or 1:04:07. @param {number} seconds */
export function timeWords(seconds) {
  const time = new Date((seconds % 3600) * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? time.replace(/^0/, "") : `${Math.floor(seconds / 3600)}:${time}`;
}
