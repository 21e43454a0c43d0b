// The atlas never changes, so it can be listed with no server.

export const SHELVES = Object.entries({ "4x4": 8, "5x4": 16, "5x5": 24, "6x5": 48 }).map(
  ([name, count]) => {
    const [width, height] = name.split("x").map(Number);
    const ids = Array.from(
      { length: count },
      (_, n) => `${name}-${String(n + 1).padStart(2, "0")}`,
    );
    return { size: `${width}×${height}`, width, height, ids };
  },
);

export const IDS = SHELVES.flatMap(({ ids }) => ids);
