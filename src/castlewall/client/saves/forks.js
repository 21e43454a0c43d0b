// Where two browsers have edited one draft or pack, both versions are kept.

import { digest } from "./games.js";
import { SHORT } from "./spelling.js";

/**
 * It goes by what they hold, since two clocks can show the same time.
 * @type {(ours: object, theirs: object, id: string) => string}
 */
export function idBeside(ours, theirs, id) {
  const [one, other] = [ours, theirs].map((each) => JSON.stringify(SHORT.write(each)));
  return one === other ? id : `${id.slice(0, 40)}-${digest(other)}`;
}
