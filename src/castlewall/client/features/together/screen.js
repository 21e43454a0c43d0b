// The play screen of a shared board: its moves go through the replica, and others' come from it.

/** @import {Action, Puzzle, Sheet, Timeline} from "../../board/types.js" */
/** @import {HelpKind} from "../../play/types.js" */
/** @import {Replica} from "./replica.js" */
import { NONE } from "../../board/spots.js";
import { EMPTY, positionOf, reduce } from "../../board/timeline.js";
import { changedSpots } from "../../board/words.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { t } from "../../platform/words.js";
import { passingGame } from "../../play/games.js";
import { puzzleText, titleOf } from "../../play/opened-boards.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { notify } from "../../shell/notices.js";
import { createCompany } from "./company.js";
import { invitation, inviteCommand } from "./invitation.js";
import { createTeller } from "./teller.js";
import { writesOf } from "./writes.js";

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {Puzzle} puzzle
 * @property {Replica} replica
 * @property {(message: object) => unknown} send
 * @property {() => boolean} isKnown Whether this tab has ever been told what is on the board.
 */

/** @param {Room} room @param {AbortSignal} signal */
export function sharedScreen({ code, puzzle, replica, send, isKnown }, signal) {
  /** All that is shown, as one step. @returns {Timeline} */
  const timeline = () => ({ ...EMPTY, steps: [writesOf(replica.shown.sheet)], at: 1 });
  let [ended, redraw] = [false, () => {}];
  const isOpen = () => isKnown() && !ended;
  const game = passingGame({ puzzle });
  game.save({ timeline: timeline(), help: replica.shown.help });
  game.watch = (onChange) => {
    redraw = onChange;
  };

  /** @type {(action: Action, before: Timeline) => Timeline} */
  function perform(action, before) {
    const { type } = action;
    if (!isOpen()) return before;
    if (type === "undo" || type === "redo") {
      if (!replica.can(type)) return before;
      if (replica.takeBack(type)) return timeline();
      redraw();
      play.say(t("Someone else has changed that since, so it stays as it is."));
      return before;
    }
    const { sheet } = positionOf(reduce(puzzle, before, action));
    const changed = changedSpots(positionOf(before).sheet, sheet);
    if (!changed.length) return before;
    const writes = changed.map((spot) => spot * 8 + (sheet.get(spot) ?? NONE));
    replica.play(type === "mend" ? "hint" : type === "clear" ? type : "draw", writes);
    game.save({ help: replica.shown.help });
    return timeline();
  }

  /** Whoever made the board may not have known its answer, and is not taken at their word. */
  async function mayHelp() {
    if (game.now.verdict) return isOpen();
    const { verdict, solution } = await ask("solve", { puzzle: puzzleText(puzzle) }, { signal });
    game.save({ verdict, solution });
    return play.allowHelp();
  }

  /** @type {import("../../play/types.js").Play} */
  const play = playScreen(
    game,
    {
      title: titleOf({ puzzle }),
      eyebrow: t("Playing together"),
      up: { label: t("Back to the levels"), href: "#/" },
      clock: false,
      share: false,
      review: false,
      shared: { perform, can: replica.can },
      command: inviteCommand(code),
      mayHelp,
      finish: () => ({
        content: [h("p", {}, t("A shared solve sets no record."))],
        actions: [{ label: t("To the levels"), icon: ICONS.tower, href: "#/" }],
      }),
    },
    signal,
  );
  // A hint is counted by the move that it makes.
  play.countHelp = (/** @type {HelpKind} */ kind) => {
    if (kind !== "hint") replica.play(kind, []);
    game.save({ help: replica.shown.help });
  };
  const company = createCompany(play, send);
  const teller = createTeller(play);
  const invite = invitation(code);
  const trouble = h("p", { class: "trouble", role: "status" });
  play.element.classList.add("together");
  play.element.querySelector(".words")?.before(company.element, trouble, teller.element);
  play.addNote(invite);

  /** @param {string} why "" while the line is up */
  function showLine(why) {
    if (trouble.textContent !== why) trouble.textContent = why;
    invite.hidden = Boolean(why) || company.hasOthers();
    play.board.set({ readOnly: !isOpen() });
  }

  function follow() {
    const { sheet, help } = replica.shown;
    const moved = changedSpots(play.board.position.sheet, sheet).length > 0;
    if (!moved && JSON.stringify(help) === JSON.stringify(game.now.help)) return;
    game.save({ help, timeline: moved ? timeline() : play.board.timeline });
    redraw();
    game.save({ solved: play.board.review.won });
  }

  return {
    play,
    /** Once the replica has heard it. @param {any} message @param {Sheet} before */
    hear(message, before) {
      const { type } = message;
      follow();
      if (type === "declined") notify(message.detail);
      if (type === "seats") teller.tellSeats(company.seats(), message.seats);
      if (type === "move" && message.seat !== company.seat()) {
        teller.tellMove(message, before, replica.shown.sheet);
      }
      company.hear(message);
      if (type === "board" || type === "seats") showLine("");
    },
    /** @param {string} [why] */
    lose(why) {
      company.lose();
      const usual = isKnown()
        ? t("No connection. Play on: your moves are sent when it is back.")
        : t("No connection. Trying again…");
      showLine(why ?? usual);
    },
    /** @param {string} why */
    end(why) {
      ended = true;
      company.lose();
      showLine(why);
    },
  };
}
