// A board that was opened, at #/opened/ID.

/** @import {Kept} from "../../saves/types.js" */
/** @import {PageContext} from "../../shell/types.js" */

import { timelineWith } from "../../board/timeline.js";
import { Refusal } from "../../platform/refusal.js";
import { sentences, stillWorded, t } from "../../platform/words.js";
import { finish, replay, review, timeAndHelp } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { usualHeader } from "../../play/header.js";
import { difficulty, doubt, key, note } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { findGame } from "../../saves/games.js";
import { joinTimelines } from "../../saves/merge.js";
import { COLLECTION, titleOf, VERDICTS } from "../../saves/opened-boards.js";
import { wins } from "../../saves/save.js";
import { ICONS } from "../../shell/icons.js";
import { editCopy } from "../../widgets/edit-copy.js";
import { CAME_WITH_WALL, offerOfWall } from "../../widgets/withheld-wall.js";

/** @param {PageContext} context */
export function page({ parts, signal }) {
  const game = findGame(COLLECTION, parts[0]);
  if (game) return playOpened(game, signal);
  throw new Refusal(
    t("This browser does not have that board. Share gives a link that works anywhere."),
  );
}

/** @param {Kept} kept @param {AbortSignal} signal */
export function playOpened(kept, signal) {
  const game = createGame(kept, signal);
  const { puzzle } = game;
  function eyebrow() {
    const { verdict = "unique" } = kept.now;
    const facts = [VERDICTS[verdict], puzzle.author && t("by {author}", { author: puzzle.author })];
    const plain = verdict === "unique" ? t("One answer") : t("Castle Wall");
    return facts.filter(Boolean).join(" · ") || plain;
  }
  const up = { label: t("Back to Open"), href: "#/open" };
  const edit = { label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(puzzle) };
  const theirWall = () =>
    offerOfWall(kept.id, (marks) => {
      // It is no move of the player's, and so no solve. Undo leads back to their own wall.
      const timeline = joinTimelines(kept.now.timeline, timelineWith(puzzle, marks));
      const solved = wins(puzzle, timeline);
      // Whoever draws it again has seen the answer.
      if (solved) game.countHelp("other");
      kept.save({ timeline, solved, moves: null });
    }) ?? false;
  const play = screen(game, signal, {
    title: titleOf(kept.now),
    header: usualHeader(up, eyebrow, theirWall, edit),
    notes: [note(sentences(...stillWorded(kept.now))), doubt, key, difficulty],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: finish({ lines: [timeAndHelp], actions: [replay, review(up)] }),
  });
  const offer = theirWall();
  if (offer) play.say(CAME_WITH_WALL, { offer });
  return play;
}
