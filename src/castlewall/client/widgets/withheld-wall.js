// A wall that comes with a file or a link may be the answer, so it is only ever offered.

/** @import {Marks} from "../board/types.js" */
/** @import {Command} from "../shell/types.js" */
import { state } from "../platform/state.js";
import { t } from "../platform/words.js";

export const CAME_WITH_WALL = t("A wall came with this board. It may be the answer.");

const withheld = state(/** @type {Record<string, Marks | undefined>} */ ({}));

/** @param {string} id of the board or the draft @param {Marks} marks */
export function withhold(id, { walls = [], gaps = [] }) {
  withheld.set({
    ...withheld.get(),
    [id]: walls.length + gaps.length ? { walls, gaps } : undefined,
  });
}

/** @type {(id: string, show: (marks: Marks) => void) => Command | undefined} */
export function offerOfWall(id, show) {
  const marks = withheld.get()[id];
  function run() {
    withhold(id, {});
    if (marks) show(marks);
  }
  return marks && { label: t("Show that wall"), run };
}
