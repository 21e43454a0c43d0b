// The part of Share that gives a link with the player's work, or to a review.

/** @import {Sent} from "../saves/sent/data.js" */
/** @import {Save} from "../saves/types.js" */
import { positionOf } from "../board/timeline.js";
import { root } from "../platform/host.js";
import { sentences, t } from "../platform/words.js";
import { wins } from "../saves/save.js";
import { sentLink } from "../saves/sent/links.js";
import { NO_MOVES, withMove } from "../saves/solves/moves.js";
import { openDialog } from "../shell/dialog.js";
import { onlyHereNote } from "./network.js";
import { fitsQrCode, qrPicture } from "./qr.js";
import { foldedUntil, ourRow } from "./rows.js";

/**
 * @type {(heading: string, copy: string, hash: string | null, note: string, look?: string) =>
 *   HTMLElement}
 */
function sentRow(heading, copy, hash, note, look) {
  const text = hash && root + hash;
  // The link that leads a dialog speaks for the others.
  const notes = text ? [note, look && onlyHereNote] : [t("This is too much for a link.")];
  const row = ourRow({ heading, copy }, { text, notes }, look);
  if (text && fitsQrCode(text)) row.append(foldedUntil(t("QR code"), () => qrPicture(text)));
  return row;
}

/** Nothing, for an empty board. @param {Pick<Save, "puzzle"> & Partial<Save>} save */
export function workRow({ puzzle, timeline, seconds = 0, help = {}, solved }) {
  const position = timeline && positionOf(timeline);
  if (!timeline || !position?.sheet.size) return null;
  const moves = { steps: withMove(NO_MOVES, position, 0)?.steps ?? [], tenths: null };
  const isAnswer = Boolean(solved) || wins(puzzle, timeline);
  const note = isAnswer
    ? t("It holds your wall, which is the answer. Whoever opens it chooses whether to see that.")
    : t("Whoever opens it sees your wall, marks, time and help so far.");
  const spent = isAnswer ? { seconds: 0, help: {} } : { seconds, help };
  const hash = sentLink("work", { puzzle, moves, ...spent, isAnswer });
  return sentRow(t("Link with my work"), t("Copy the link with my work"), hash, note);
}

/** @param {Omit<Sent, "isAnswer"> & {unique: boolean}} review */
export function shareReview(review) {
  const hash = sentLink("review", { ...review, isAnswer: review.unique });
  const note = sentences(
    t("It holds every move with its time, your mistakes and help, and so the answer."),
    t("It opens at the empty board, and does not hold your name."),
  );
  const row = sentRow(t("Link to this review"), t("Copy the review’s link"), hash, note, "primary");
  openDialog(t("Share this review"), row);
}
