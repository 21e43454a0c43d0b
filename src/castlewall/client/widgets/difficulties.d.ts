// The types of difficulties.js, which castlewall/client_facts.py writes from the generator's tables.

/** The least and the most difficulty that is dealt, by size, such as 10x8. */
export const BY_SIZE: Record<string, [number, number]>;
/** The same for the theme no-numbers, at any size. */
export const WITHOUT_NUMBERS: [number, number];
/** The least difficulty of a board that features a technique, for each that can be featured. */
export const LEAST_WITH: Record<string, number>;
