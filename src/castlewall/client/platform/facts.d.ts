// The types of facts.js, which castlewall/client_facts.py writes from the engine's own lists.

export const LEVEL_BOARDS: { name: string; side: number }[];
/** The side of each weekday's board, from Monday. */
export const DAILY_SIDES: number[];
/** How many charts each shelf of the atlas has, by its size, such as 5x4. */
export const SHELF_COUNTS: Record<string, number>;
