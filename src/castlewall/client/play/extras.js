/**
 * What every play screen that allows help has beyond its own tools, one line each. This file is part
 * of the first board's download, so a line adds a button and leaves the rest to `load`.
 * @type {((play: import("./types.js").Play) => unknown)[]}
 */
export const EXTRAS = [];
