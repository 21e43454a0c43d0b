// Lists that help this browser along, but are no part of the player's progress: Export and Erase
// pass them by, and nothing is said if they cannot be kept.

/** For a browser with no storage. @type {Map<string, any[]>} */
const unsaved = new Map();

/** @param {string} name @returns {any[]} */
export function readList(name) {
  try {
    const found = unsaved.get(name) ?? JSON.parse(localStorage[`castlewall-${name}`]);
    return Array.isArray(found) ? found : [];
  } catch {
    return [];
  }
}

/** @param {string} name @param {any[]} list */
export function writeList(name, list) {
  try {
    localStorage[`castlewall-${name}`] = JSON.stringify(list);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, list);
  }
}
