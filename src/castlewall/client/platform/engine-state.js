import { hasServer } from "./host.js";
import { state } from "./state.js";

/**
 * Whether a question costs no download and no start. What the player has not asked for, such as a
 * board's verdict, waits for this.
 */
export const engineAtHand = state(hasServer);
