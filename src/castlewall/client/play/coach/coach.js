// The help that a player can ask for, always from their own position.

/** @import {Link} from "../../board/types.js" */
/** @import {HelpKind, Play} from "../types.js" */
/** @import {Command} from "../../shell/types.js" */
/** @import {Nudge} from "./types.js" */
import { lastRight, wrongMarks } from "../../board/answer.js";
import { marksOf, sheetOf } from "../../board/spots.js";
import { ask } from "../../platform/engine.js";
import { t, tn } from "../../platform/words.js";
import { openMenu } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { waitFor } from "../../shell/waiting.js";
import { tell, tellSteps } from "./panel.js";
import { placesOf } from "./slides.js";
import { openWalkthrough } from "./walkthrough.js";

/** @type {WeakSet<Play>} */
const coached = new WeakSet();

/**
 * A move puts the coach's words away, as they speak of the position before it.
 * @param {Play} play
 */
function attend(play) {
  if (!coached.has(play)) play.onChange(() => play.showPanel(null));
  coached.add(play);
}

/** @param {Play} play */
export function offerHelp(play) {
  attend(play);
  /** @type {(label: string, icon: string, help: (play: Play) => unknown) => Command} */
  const entry = (label, icon, help) => ({
    label,
    icon,
    run: async () => (await play.allowHelp()) && help(play),
  });
  const checks = play.board.position.sheet.size
    ? [entry(t("Am I right so far?"), ICONS.tick, check)]
    : [];
  const unsolved = [entry(t("Nudge"), ICONS.lamp, nudge), ...checks];
  openMenu(t("Coach"), [
    ...(play.board.review.won ? [] : unsolved),
    entry(t("Walkthrough"), ICONS.book, walkthrough),
  ]);
}

/**
 * Help with a board that is solved already is only study.
 * @param {Play} play
 * @param {HelpKind} kind
 */
const count = (play, kind) => play.game.now.solved || play.countHelp(kind);

/**
 * Null if the player has moved meanwhile.
 * @type {(play: Play, operation: string, more?: object) => Promise<any>}
 */
async function consult({ board, game, signal: pageSignal }, operation, more = {}) {
  const { position } = board;
  const body = { puzzle: game.now.puzzle, ...marksOf(position.sheet), ...more };
  const told = await waitFor(t("The coach is thinking"), pageSignal, (signal) =>
    ask(operation, body, { signal }),
  );
  return board.position === position ? told : null;
}

/** @param {Play} play */
async function nudge(play) {
  /** @type {Nudge | null} */
  const advice = await consult(play, "nudge");
  if (!advice) return;
  const { kind, where, area, what, steps, target } = advice;
  if (kind === "finished" || kind === "stuck")
    return tell(play, { title: t("Nudge"), text: where });
  count(play, "nudge");
  const wrong = kind === "mistake";
  const why = steps.length ? [{ label: t("Why?"), run: () => tellSteps(play, steps) }] : [];
  const highlight = wrong ? { contradiction: placesOf(target) } : { cells: area };
  const second = {
    title: wrong ? t("The mistake") : t("The technique"),
    text: what,
    highlight,
    offers: why,
  };
  const offer = {
    label: wrong ? t("Which mark?") : t("Which technique?"),
    run: () => tell(play, second),
  };
  tell(play, {
    title: t("Where to look"),
    text: where,
    highlight: { cells: area },
    offers: [offer],
  });
}

/** @param {Play} play */
async function check(play) {
  const [{ board }, answer] = [play, await play.answer()];
  const title = t("Am I right so far?");
  count(play, "check");
  if (!sheetOf(wrongMarks(board.position, answer)).size) {
    return tell(play, { title, text: t("Yes. Everything on the board is right.") });
  }
  const at = lastRight(board.timeline, answer);
  const text = tn(
    "No. The first mistake came {count} move ago.",
    "No. The first mistake came {count} moves ago.",
    board.timeline.at - at,
  );
  function run() {
    board.dispatch({ type: "rewind", at });
    play.say(t("All is right again. Redo brings the later moves back."));
  }
  tell(play, { title, text, offers: [{ label: t("Go back to before it"), run }] });
}

/** @param {Play} play */
async function walkthrough(play) {
  const { puzzle } = play.game.now;
  const explanation = await waitFor(t("The coach is solving it"), play.signal, (signal) =>
    ask("explain", { puzzle }, { signal }),
  );
  count(play, "walkthrough");
  openWalkthrough(
    puzzle,
    explanation,
    play.board.review.won ? new Map() : play.board.position.sheet,
  );
}

/** The reason for the link that a hint has just mended. @param {Play} play @param {Link} link */
export async function sayWhy(play, link) {
  attend(play);
  const why = await consult(play, "why", { link });
  if (why?.steps.length) tellSteps(play, why.steps);
  else if (why) tell(play, { title: t("Why"), text: why.text, highlight: { links: [link] } });
}
