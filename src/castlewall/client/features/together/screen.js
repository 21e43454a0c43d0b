// The screen of a shared board.

/** @import {Puzzle, Sheet} from "../../board/types.js" */
/** @import {Replica} from "./replica.js" */
import { dress, h } from "../../platform/dom.js";
import { follow, onChange, state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { finish, helpUsed, line } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { back, more, names } from "../../play/header.js";
import { key } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { passingGame } from "../../saves/games.js";
import { noteWin } from "../../saves/newcomer.js";
import { titleOf } from "../../saves/opened-boards.js";
import { notify } from "../../shell/notices.js";
import { createClearing } from "./clearing.js";
import { createCompany } from "./company.js";
import { sharedHistory } from "./history.js";
import { invitation, inviteCommand } from "./invitation.js";
import { createTeller } from "./teller.js";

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
  /** Why the line is not up, and whether that is for good. */
  const trouble = state({ why: "", ended: false });
  const isOpen = () => isKnown() && !trouble.get().ended;
  const onOvertaken = () =>
    play.say(t("Someone else has changed that since, so it stays as it is."));
  const history = sharedHistory(puzzle, replica, { isOpen, onOvertaken });
  // Whoever made the board may not have known its answer, and is not taken at their word.
  const kept = passingGame({ puzzle, verdict: "uncounted" });
  const company = createCompany(puzzle, send);
  const clearing = createClearing(replica, isOpen);
  const teller = createTeller((text) => play.say(text));
  const invite = invitation(code);
  const play = screen(createGame(kept, signal, { history, mayHelp: isOpen }), signal, {
    title: titleOf({ puzzle }),
    look: "together",
    header: [
      back({ label: t("Back to Home"), href: "#/" }),
      names(t("Playing together")),
      more(clearing.command),
    ],
    status: [
      company.part,
      clearing.part,
      h("p", { class: "trouble", role: "status" }, () => trouble.get().why),
      teller.element,
    ],
    notes: [
      key,
      dress(invite, { hidden: () => Boolean(trouble.get().why) || company.hasOthers() }),
    ],
    switches: usualSwitches(inviteCommand(code)),
    tools: USUAL_TOOLS,
    finish: finish({
      lines: [helpUsed, line(t("A shared solve sets no record."))],
      actions: [],
    }),
  });
  follow(() => play.board.set({ readOnly: !isOpen() }), signal);
  // The win is also theirs who drew, and did not make the last move.
  onChange(play.game.isWon, (won) => won && replica.can("undo") && noteWin(puzzle), signal);
  const showLine = (why = "", ended = false) => trouble.set({ why, ended });

  return {
    play,
    /** Once the replica has heard it. @param {any} message @param {Sheet} before */
    hear(message, before) {
      const { type } = message;
      if (type === "declined") notify(message.detail);
      if (type === "seats") teller.tellSeats(company.seats(), message.seats);
      if (type === "move" && message.seat === company.seat()) clearing.hearOwn(message);
      else if (type === "move") teller.tellMove(message, before, replica.shown.sheet);
      company.hear(message);
      if (type === "board" || type === "seats") showLine();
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
      company.lose();
      showLine(why, true);
    },
  };
}
