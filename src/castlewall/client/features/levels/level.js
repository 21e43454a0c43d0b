// One level, at #/level/N.

/** @import {Kept} from "../../saves/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { load } from "../../platform/load.js";
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { finish, replay, review, timeAndHelp } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { usualHeader } from "../../play/header.js";
import { key } from "../../play/notes.js";
import { offerBack } from "../../play/put-aside.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { gamesIn, keepGame } from "../../saves/games.js";
import { isSolved, LEVELS } from "../../saves/levels.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { newTechniques } from "../../widgets/next.js";
import { panorama } from "./castle.js";
import { dealAnother, gameOf, isReached } from "./progress.js";

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  const level = LEVELS.find(({ number }) => `${number}` === parts[0]);
  if (!level) throw new Refusal(t("There is no such level."));
  const before = LEVELS[level.number - 2];
  if (!isReached(level))
    throw new Refusal(
      t("{level} opens once {before} is solved.", { level: level.name, before: before.name }),
    );
  const kept = await gameOf(level, signal);

  const fresh = {
    label: t("New puzzle"),
    icon: ICONS.fresh,
    async run() {
      await dealAnother(level, signal, kept);
      refresh();
    },
  };
  const bringBack = (/** @type {Kept} */ { now }) => {
    keepGame(level.collection, now);
    refresh();
  };
  const others = () => gamesIn(level.collection).filter(({ id }) => id !== kept.id);
  const earlier = async () =>
    (await load(import("../../widgets/earlier.js"), "widgets/earlier.css")).openEarlier(
      others(),
      bringBack,
    );

  const up = { label: t("Back to Home"), href: "#/" };
  const game = createGame(kept, signal);
  const play = screen(game, signal, {
    title: level.name,
    header: usualHeader(
      up,
      t("Level {number} · {size}", level),
      () => others().length > 0 && { label: t("Earlier boards"), icon: ICONS.undo, run: earlier },
    ),
    notes: [before && newTechniques, key],
    switches: usualSwitches(fresh),
    tools: USUAL_TOOLS,
    finish: finish({
      picture: () => panorama((number) => isSolved({ number })),
      heading: () => level.won,
      lines: [timeAndHelp],
      actions: [replay, fresh, review(up)],
    }),
  });
  offerBack(play, bringBack);
  return play;
}
