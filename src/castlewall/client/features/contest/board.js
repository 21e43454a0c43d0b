// One board of a contest: with no help while the round runs, and with all of it afterwards.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Contest} from "./contest.js" */
import { marksOf } from "../../board/spots.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { load } from "../../platform/load.js";
import { follow, unfollowed } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { finish, helpUsed, line } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { back, more, names, playTogether, share } from "../../play/header.js";
import { doubt, key } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { DRAWING, USUAL_TOOLS } from "../../play/tools.js";
import { contestGame } from "../../saves/contests.js";
import { packedTitle } from "../../saves/packs.js";
import { ICONS } from "../../shell/icons.js";
import { waitFor } from "../../shell/waiting.js";
import { countdown, trouble } from "./parts.js";

/** @param {Puzzle} puzzle @param {number} number */
export const boardTitle = ({ title }, number) =>
  title ? `${number}. ${title}` : t("Board {number}", { number });

/**
 * The first unsolved board after this one, going round; 0 if there is none.
 * @param {Contest} contest @param {number} after
 */
export function nextBoard(contest, after) {
  const order = contest.boards.map((_, n) => ((after + n) % contest.boards.length) + 1);
  return order.find((number) => !contest.finishOf(number)) ?? 0;
}

/** @param {Puzzle} puzzle @param {AbortSignal} pageSignal */
export async function walkthrough(puzzle, pageSignal) {
  const coach = await load(import("../../coach/walkthrough.js"), "coach/coach.css");
  const explanation = await waitFor(t("The coach is solving it"), pageSignal, (signal) =>
    ask("explain", { puzzle, to_the_end: true }, { signal }),
  );
  coach.openWalkthrough(puzzle, explanation, new Map());
}

/** @param {Contest} contest @param {number} number @param {AbortSignal} signal */
export function playBoard(contest, number, signal) {
  const { puzzle, verdict } = contest.boards[number - 1];
  const [over, href] = [contest.phase === "over", `#/contest/${contest.code}`];
  const up = { label: t("Boards and standings"), href };
  const place = t("{number} of {count}", { number, count: contest.state.count });
  const isOn = () => contest.phase === "running" && !contest.isRemoved && !contest.gone;

  function onward() {
    const next = isOn() && nextBoard(contest, number);
    return Boolean(next) && { label: t("Next board"), icon: ICONS.onward, href: `${href}/${next}` };
  }

  const counts = () =>
    ({
      counted: t("It counts."),
      unsent: t("It is being sent, and counts from when it reaches the server."),
      uncounted: t("It does not count in the contest."),
    })[contest.finishOf(number) ?? "uncounted"];
  const game = createGame(contestGame(contest.code, number, { puzzle, verdict }), signal);
  const parts = { title: packedTitle(puzzle, number), switches: usualSwitches() };
  const heading = [back(up), names(`${place} · ${contest.title}`)];
  if (over) {
    return screen(game, signal, {
      ...parts,
      header: [...heading, share, more(playTogether)],
      notes: [doubt, key],
      tools: USUAL_TOOLS,
      finish: finish({ lines: [helpUsed, line(counts)], actions: [up] }),
    });
  }
  follow(() => {
    if (!isOn()) location.replace(href);
    else if (game.isWon())
      unfollowed(() => contest.finish(number, marksOf(game.position().sheet).walls));
  }, signal);
  return screen(game, signal, {
    ...parts,
    look: "in-contest",
    header: [...heading, h("span", { class: "time" }, countdown(contest, signal)), more()],
    notes: [verdict !== "unknown" && doubt, key, trouble(contest)],
    tools: DRAWING,
    finish: finish({
      lines: [line(t("Solved.")), line(counts), trouble(contest)],
      card: false,
      actions: [onward, up],
    }),
  });
}
