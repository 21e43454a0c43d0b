// A link with a player's work, #/work/…. It joins the opened boards, and so has no rank.

/** @import {Received} from "../../saves/sent/links.js" */
/** @import {Kept} from "../../saves/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { marksOf } from "../../board/spots.js";
import { positionOf } from "../../board/timeline.js";
import { changedSpots } from "../../board/words.js";
import { t } from "../../platform/words.js";
import { askBeforeSeeing } from "../../ranked/seeing.js";
import { joinLarger, joinTimelines } from "../../saves/merge.js";
import { endsInWin } from "../../saves/save.js";
import { damaged, readSent } from "../../saves/sent/links.js";
import { timelineOf } from "../../saves/solves/moves.js";
import { keepOpened } from "./keep.js";
import { playOpened } from "./opened.js";

/** @param {PageContext} context */
export async function page({ signal }) {
  const [work] = readSent(location.hash);
  if (!work) throw damaged();
  const { puzzle, moves, isAnswer } = work;
  const question = await askBeforeSeeing(puzzle, signal);
  if (question) return question;
  const theirs = timelineOf(moves);
  if (isAnswer || endsInWin(puzzle, theirs)) {
    const marks = marksOf(positionOf(theirs).sheet);
    return playOpened(keepOpened({ puzzle, verdict: "uncounted", ...marks }), signal);
  }
  const kept = keepOpened({ puzzle, verdict: "uncounted" });
  const own = kept.now.timeline;
  take(kept, work);
  // Or a reload would lay the link's work over what was done since.
  history.replaceState(null, "", `#/opened/${kept.id}`);
  const play = playOpened(kept, signal);
  const [before, shown, sent] = [own, kept.now.timeline, theirs].map((it) => positionOf(it).sheet);
  if (changedSpots(shown, sent).length) {
    play.say(t("You have opened this link before, and have played on since."));
  } else if (before.size && changedSpots(before, shown).length) {
    const run = () => play.board.dispatch({ type: "rewind", at: own.at });
    play.say(t("This is the link’s work. Undo leads back to yours."), {
      offer: { label: t("Back to mine"), run },
    });
  }
  return play;
}

/**
 * It is no move of the player's, whose own wall stays within reach of Undo.
 * @type {(kept: Kept, work: Received) => void}
 */
function take(kept, { moves, seconds, help }) {
  const own = kept.now;
  const timeline = joinTimelines(own.timeline, timelineOf(moves));
  kept.save({
    ...(timeline !== own.timeline && { timeline, solved: false, moves: null, paused: false }),
    seconds: Math.max(kept.seconds(), seconds),
    help: joinLarger(own.help, help),
  });
}
