// One level, at #/level/N.

/** @import {Game, Play} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { h } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { gamesIn, keepGame } from "../../play/games.js";
import { isSolved, LEVELS } from "../../play/levels.js";
import { offerBack } from "../../play/put-aside.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { panorama } from "./castle.js";
import { dealAnother, gameOf, isReached, markSolved } from "./progress.js";

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  const level = LEVELS.find(({ number }) => `${number}` === parts[0]);
  if (!level) throw new Refusal(t("There is no such level."));
  const [before, next] = [LEVELS[level.number - 2], LEVELS[level.number]];
  if (!isReached(level))
    throw new Refusal(
      t("{level} opens once {before} is solved.", { level: level.name, before: before.name }),
    );
  const game = await gameOf(level, signal);

  const fresh = {
    label: t("New puzzle"),
    icon: ICONS.fresh,
    async run() {
      await dealAnother(level, signal, game);
      refresh();
    },
  };
  const onward = async () => {
    if (!gamesIn(next.collection).length) await dealAnother(next, signal);
    location.hash = next.href;
  };
  const bringBack = (/** @type {Game} */ { now }) => {
    keepGame(level.collection, now);
    refresh();
  };
  const others = () => gamesIn(level.collection).filter(({ id }) => id !== game.id);
  const earlier = async () =>
    (await load(import("../../play/earlier.js"), "play/earlier.css")).openEarlier(
      others(),
      bringBack,
    );

  const play = playScreen(
    game,
    {
      title: level.name,
      eyebrow: t("Level {number} · {size}", level),
      up: { label: t("Back to the levels"), href: "#/" },
      command: fresh,
      menu: () =>
        others().length ? [{ label: t("Earlier boards"), icon: ICONS.undo, run: earlier }] : [],
      onWin: () => markSolved(level),
      finish: ({ replay }) => ({
        picture: panorama((number) => isSolved({ number })),
        heading: level.won,
        actions: [
          next
            ? { label: t("Next: {name}", next), icon: ICONS.onward, run: onward }
            : { label: t("See the castle"), icon: ICONS.tower, href: "#/" },
          { label: t("Replay"), icon: ICONS.again, run: replay },
          fresh,
        ],
      }),
    },
    signal,
  );
  offerBack(play, bringBack);
  if (!before && !isSolved(level)) tellHowToDraw(play);
  return play;
}

/** Until there is wall: a newcomer's first tap makes only a cross. @param {Play} play */
function tellHowToDraw({ board, addNote, onChange }) {
  const line = h("p", {}, t("Drag from cell to cell to draw the wall."));
  const draw = () => {
    line.hidden = board.review.strands.size > 0;
  };
  addNote(line);
  onChange(draw);
  draw();
}
