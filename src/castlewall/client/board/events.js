/**
 * Marks an event as used, so that the page round the board leaves it alone.
 * @param {Event} event
 */
export function consume(event) {
  event.preventDefault();
  event.stopPropagation();
}
