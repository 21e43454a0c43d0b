// The ids of drafts, and of the packs that a player makes.

import { digest } from "./games.js";
import { SHORT } from "./spelling.js";

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/**
 * Where two browsers have edited one, both versions are kept.
 * It goes by what they hold, since two clocks can show the same time.
 * @type {(ours: object, theirs: object, id: string) => string}
 */
export function idBeside(ours, theirs, id) {
  const [one, other] = [ours, theirs].map((each) => JSON.stringify(SHORT.write(each)));
  return one === other ? id : `${id.slice(0, 40)}-${digest(other)}`;
}
