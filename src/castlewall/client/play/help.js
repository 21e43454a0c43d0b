// The help that a player can ask for, always from their own position.

/** @import {Link, Marks} from "../board/types.js" */
/** @import {Play} from "./types.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {Nudge} from "../coach/types.js" */
import { lastRight, wrongMarks } from "../board/answer.js";
import { linkSpot, marksOf, sheetOf } from "../board/spots.js";
import { tell, tellSteps } from "../coach/panel.js";
import { placesOf } from "../coach/slides.js";
import { openWalkthrough } from "../coach/walkthrough.js";
import { ask } from "../platform/engine.js";
import { t, tn } from "../platform/words.js";
import { openMenu } from "../shell/dialog.js";
import { ICONS } from "../shell/icons.js";
import { waitFor } from "../shell/waiting.js";

/**
 * The same screen, on which the coach's words stay for just as long as this is so.
 * @type {(play: Play, holds: () => boolean) => Play}
 */
const holding = (play, holds) => ({
  ...play,
  showPanel: (content, terms) => play.showPanel(content, { ...terms, holds }),
});

/**
 * While the player draws the wall of a nudge, and no other, the rest of it stays in view.
 * @param {Play} play @param {Marks} target
 */
function untilDrawn(play, target) {
  const { position, lastMove } = play.game;
  const walls = () => new Set(marksOf(position().sheet).walls.map(linkSpot));
  const [move, before, wanted] = [lastMove(), walls(), [...sheetOf(target).keys()]];
  return holding(play, () => {
    const now = walls();
    const drawn = wanted.filter((link) => now.has(link)).length;
    const kept = [...before].every((link) => now.has(link));
    return (
      lastMove() === move || (kept && drawn < wanted.length && now.size === before.size + drawn)
    );
  });
}

/** @type {(play: Play, marks: Marks, label: string) => Command} */
const takeOff = (play, marks, label) => ({
  label,
  run: () => play.board.dispatch({ type: "erase", marks }),
});

/** @param {Play} play */
export function offerHelp(play) {
  /** @type {(label: string, icon: string, help: (play: Play) => unknown) => Command} */
  const entry = (label, icon, help) => ({
    label,
    icon,
    run: async () => {
      if (!(await play.game.allowHelp())) return;
      play.showPanel(null);
      return help(play);
    },
  });
  const checks = play.board.position.sheet.size
    ? [entry(t("Am I right so far?"), ICONS.tick, check)]
    : [];
  const unsolved = [entry(t("Nudge"), ICONS.lamp, nudge), ...checks];
  openMenu(t("Coach"), [
    ...(play.board.judgement.won ? [] : unsolved),
    entry(t("Walkthrough"), ICONS.book, walkthrough),
  ]);
}

/**
 * Null if the player has moved meanwhile. A shared board may never stand still for that long.
 * @type {(play: Play, operation: string, more?: object) => Promise<any>}
 */
async function consult({ board, game, signal: pageSignal }, operation, more = {}) {
  const { position } = board;
  const body = { puzzle: game.puzzle, ...marksOf(position.sheet), ...more };
  const told = await waitFor(t("The coach is thinking"), pageSignal, (signal) =>
    ask(operation, body, { signal }),
  );
  return game.isShared || board.position === position ? told : null;
}

/** @param {Play} asker */
async function nudge(asker) {
  /** @type {Nudge | null} */
  const advice = await consult(asker, "nudge");
  if (!advice) return;
  const { kind, where, area, what, rule, steps, target } = advice;
  if (kind === "finished" || kind === "stuck")
    return tell(asker, { title: t("Nudge"), text: where });
  asker.game.countHelp("nudge");
  const wrong = kind === "mistake";
  const play = wrong ? asker : untilDrawn(asker, target);
  const label = wrong ? t("Why?") : t("Show the answer");
  const run = () => tellSteps(play, steps, undefined, wrong ? target : undefined);
  const why = steps.length ? [{ label, run }] : [];
  const highlight = wrong ? { contradiction: placesOf(target) } : { cells: area };
  const second = {
    title: wrong ? t("The mistake") : t("The technique"),
    text: what,
    highlight,
    rule: wrong ? "" : (rule ?? ""),
    offers: wrong ? [takeOff(play, target, t("Take it off")), ...why] : why,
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

/** Its verdict goes with the position, whoever moves. @param {Play} asker */
async function check(asker) {
  const [{ board, game }, answer] = [asker, await asker.game.answer()];
  const position = game.position();
  const play = holding(asker, () => game.position() === position);
  const title = t("Am I right so far?");
  play.game.countHelp("check");
  const wrong = wrongMarks(board.position, answer);
  const mistakes = sheetOf(wrong).size;
  if (!mistakes) {
    return tell(play, { title, text: t("Yes. Everything on the board is right.") });
  }
  const only = tn("Take off {count} wrong mark", "Take off {count} wrong marks", mistakes);
  if (play.game.isShared) {
    const text = t("No. Something on the board is wrong.");
    return tell(play, { title, text, offers: [takeOff(play, wrong, only)] });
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
  const offers = [{ label: t("Go back to before it"), run }, takeOff(play, wrong, only)];
  tell(play, { title, text, offers });
}

/** @param {Play} play */
async function walkthrough(play) {
  const { puzzle } = play.game;
  const explanation = await waitFor(t("The coach is solving it"), play.signal, (signal) =>
    ask("explain", { puzzle, to_the_end: true }, { signal }),
  );
  play.game.countHelp("walkthrough");
  openWalkthrough(
    puzzle,
    explanation,
    play.board.judgement.won ? new Map() : play.board.position.sheet,
  );
}

/** The reason for the link that a hint has just mended. @param {Play} play @param {Link} link */
export async function sayWhy(play, link) {
  const why = await consult(play, "why", { link });
  if (why?.steps.length) tellSteps(play, why.steps);
  else if (why) tell(play, { title: t("Why"), text: why.text, highlight: { links: [link] } });
}
