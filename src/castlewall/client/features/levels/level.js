// One level, at #/level/N.

import { load } from "../../platform/load.js";
import { Refusal } from "../../platform/refusal.js";
/** @import {Game} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { gamesOn, keepGame } from "../../play/games.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { panorama } from "./castle.js";
import { deal, gameOf, isReached, isSolved, LEVELS, markSolved } from "./progress.js";

/** The board that New puzzle has just put aside. @type {Game | undefined} */
let justLeft;

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  const level = LEVELS.find(({ number }) => `${number}` === parts[0]);
  if (!level) throw new Refusal("There is no such level.");
  const [before, next] = [LEVELS[level.number - 2], LEVELS[level.number]];
  if (!isReached(level)) throw new Refusal(`${level.name} opens once ${before.name} is solved.`);
  const game = await gameOf(level, signal);

  // Both deal before they leave, so that the board in hand stays if the server is away.
  const fresh = {
    label: "New puzzle",
    icon: ICONS.fresh,
    async run() {
      await deal(level, signal);
      justLeft = game;
      refresh();
    },
  };
  const onward = async () => {
    await gameOf(next, signal);
    location.hash = next.href;
  };
  const bringBack = (/** @type {Game} */ { now }) => {
    keepGame(level.shelf, now);
    refresh();
  };
  const others = () => gamesOn(level.shelf).filter(({ id }) => id !== game.id);
  const earlier = async () =>
    (await load(import("../../play/earlier.js"), "play/earlier.css")).openEarlier(
      others(),
      bringBack,
    );

  const play = playScreen(
    game,
    {
      title: level.name,
      eyebrow: `Level ${level.number} · ${level.size}`,
      up: { label: "Back to the levels", href: "#/" },
      command: fresh,
      menu: () =>
        others().length ? [{ label: "Earlier boards", icon: ICONS.undo, run: earlier }] : [],
      onWin: () => markSolved(level),
      finish: ({ replay }) => ({
        picture: panorama((number) => isSolved({ number })),
        heading: next ? `The ${level.name} stands` : "The castle is complete",
        actions: [
          next
            ? { label: `Next: ${next.name}`, icon: ICONS.onward, run: onward }
            : { label: "See the castle", icon: ICONS.tower, href: "#/" },
          { label: "Replay", icon: ICONS.again, run: replay },
          fresh,
        ],
      }),
    },
    signal,
  );
  const left = justLeft;
  justLeft = undefined;
  if (left) play.say("A new puzzle.", { label: "Bring back the last", run: () => bringBack(left) });
  return play;
}
