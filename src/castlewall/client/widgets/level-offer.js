/** @import {Level} from "../saves/levels.js" */
/** @import {Next} from "./next.js" */
import { t } from "../platform/words.js";
import { gamesIn } from "../saves/games.js";
import { LEVELS } from "../saves/levels.js";
import { isUnfinished } from "../saves/save.js";
import { dealAhead } from "./dealing.js";

/** @param {Level} level @param {boolean} afterWin @returns {Next} */
export function levelOffer(level, afterWin) {
  const { number, collection, href } = level;
  const [game] = gamesIn(collection);
  if (game && isUnfinished(game.now))
    return {
      command: { label: t("Continue {name}", level), href },
      why: t("You left it unfinished."),
    };
  const why = t("Level {number} of {total}: {needs}.", { ...level, total: LEVELS.length });
  if (!afterWin || number === 1) return { command: { label: t("Play {name}", level), href }, why };
  async function run() {
    if (!gamesIn(collection).length) await dealAhead(collection, { level: number });
    location.hash = href;
  }
  return { command: { label: t("Next: {name}", level), run }, why };
}
