// The position at which a recent solve first went wrong, or else stalled longest: #/again/ID.

/** @import {Cell, Link} from "../../board/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { wrongMarks } from "../../board/answer.js";
import { linkSpot, marksOf, sheetOf } from "../../board/spots.js";
import { positionOf, timelineWith } from "../../board/timeline.js";
import { tell } from "../../coach/panel.js";
import { placesOf } from "../../coach/slides.js";
import { Refusal } from "../../platform/refusal.js";
import { onChange } from "../../platform/state.js";
import { sentences, t, tn } from "../../platform/words.js";
import { finish, helpUsed } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { back, more, names } from "../../play/header.js";
import { note } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { passingGame } from "../../saves/games.js";
import { pass } from "../../saves/path/passed.js";
import { timelineOf } from "../../saves/solves/moves.js";
import { paceOf } from "../../saves/solves/pace.js";
import { findReview } from "../../saves/solves/reviews.js";
import { nextOffer } from "../../widgets/path/offers.js";
import { solveName } from "../../widgets/solve-names.js";
import { timeWords } from "../../widgets/time.js";

const LINKS_TO_FIND = 3;

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const solve = findReview(parts.join("/"));
  const { slip, stalls = [] } = solve?.unique ? paceOf(solve) : {};
  const [stall] = stalls.toSorted((a, b) => b.seconds - a.seconds);
  if (!solve || !(slip || stall)) throw new Refusal(t("This browser does not have that position."));
  pass({ key: "again", since: solve.when });
  const { puzzle, moves } = solve;
  const answer = marksOf(positionOf(timelineOf(moves)).sheet).walls;
  const solution = loopOf(answer);
  const then = positionOf(timelineOf(moves, slip ? slip.at - 1 : stall.at));
  const wrong = sheetOf(wrongMarks({ ...then, beforeTrial: null }, solution));
  const given = new Map([...then.sheet].filter(([spot]) => !wrong.has(spot)));
  const missing = answer.map(linkSpot).filter((link) => !given.has(link));
  const wanted = Math.min(LINKS_TO_FIND, missing.length);

  const kept = passingGame({ puzzle, solution });
  kept.save({ timeline: timelineWith(puzzle, marksOf(given)) });
  const game = createGame(kept, signal);
  const reason = slip
    ? t("Your next move from here drew a wrong link.")
    : t("You stalled here for {time}.", { time: timeWords(stall.seconds) });
  const task = tn("Find {count} right link.", "Find {count} right links.", wanted);
  const play = screen(game, signal, {
    title: solveName(solve.id, puzzle),
    header: [back({ label: t("Back to Home"), href: "#/" }), names(t("A second try")), more()],
    notes: [note(sentences(reason, task))],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: finish({ lines: [helpUsed], actions: [] }),
  });

  let praised = false;
  function judge() {
    const position = game.position();
    if (position.beforeTrial || game.isWon()) return;
    const mistakes = wrongMarks(position, solution);
    if (sheetOf(mistakes).size) {
      const highlight = { contradiction: placesOf(mistakes) };
      return play.say(t("That cannot be right. Undo it, and look again."), { highlight });
    }
    const drawn = new Set(marksOf(position.sheet).walls.map(linkSpot));
    if (praised || missing.filter((link) => drawn.has(link)).length < wanted) return;
    praised = true;
    const { command, why } = nextOffer(true);
    tell(play, { title: t("Well done"), text: why, offers: [command] });
  }
  onChange(game.lastMove, judge, signal);
  return play;
}

/** The cells of a closed wall, in order. @param {readonly Link[]} links */
function loopOf(links) {
  const [[start, second], ...left] = links;
  const cells = [start, second];
  while (left.length > 1) {
    const isEnd = (/** @type {Cell} */ cell) => `${cell}` === `${cells.at(-1)}`;
    const [link] = left.splice(
      left.findIndex((ends) => ends.some(isEnd)),
      1,
    );
    cells.push(link[isEnd(link[0]) ? 1 : 0]);
  }
  return cells;
}
