// The two links that need no engine. formats/ spells them the same.

/** @import {Puzzle} from "../board/types.js" */
import { root } from "../platform/host.js";
import { linkText } from "../saves/link-text.js";

export { puzzLink } from "../saves/link-text.js";

/** @param {Puzzle} puzzle */
export const ownLink = (puzzle) => `${root}#/board/${linkText(puzzle)}`;
