// The Share dialog: our own link, one with the player's work, and all else folded away.

/** @import {Cell, Link} from "../board/types.js" */
/** @import {Save} from "../saves/types.js" */
import { marksOf } from "../board/spots.js";
import { positionOf } from "../board/timeline.js";
import { h } from "../platform/dom.js";
import { hasServer } from "../platform/host.js";
import { anySignal, pageSignal } from "../platform/signals.js";
import { languageCode, t } from "../platform/words.js";
import { titleOf } from "../saves/opened-boards.js";
import { openDialog } from "../shell/dialog.js";
import { files, otherSites } from "./elsewhere.js";
import { embedSection } from "./embedding.js";
import { ownLink } from "./links.js";
import { isOnlyHere } from "./network.js";
import { pictureSection } from "./picture.js";
import { foldedUntil, linkRow } from "./rows.js";
import { workRow } from "./work.js";

/** @typedef {{walls: readonly Link[], locks: readonly Cell[]}} Drafted */

/**
 * Chat apps send nothing after a # to the server, so only the path form gets a preview. Nor do they
 * ask for a language, so the link names the sharer's.
 * @param {string} link
 */
function withPreview(link) {
  const code = languageCode();
  const lang = code === "en" ? "" : `${link.includes("?") ? "&" : "?"}lang=${code}`;
  return link.replace("/#/board/", "/board/") + lang;
}

/**
 * @param {Pick<Save, "puzzle"> & Partial<Save> & {draft?: Drafted}} save
 * @param {AbortSignal} [signal] of the page
 */
export function openShare(save, signal = pageSignal()) {
  const { puzzle, timeline, draft } = save;
  const { walls = [], gaps = [] } = timeline
    ? marksOf(positionOf(timeline).sheet)
    : { walls: draft?.walls, gaps: [] };
  const closed = new AbortController();
  const link = ownLink(puzzle);
  const notes = [
    t("It holds the board, and none of your wall."),
    () =>
      isOnlyHere() &&
      t("It works only on this computer. To send the board, take another site’s link."),
  ];
  const dialog = openDialog(
    t("Share this board"),
    linkRow(t("Castle Wall"), { text: hasServer ? withPreview(link) : link, notes }, "primary"),
    workRow(save),
    h(
      "div",
      {},
      foldedUntil(t("Other sites and files"), () => [
        ...otherSites(puzzle, !timeline, anySignal(signal, closed.signal)),
        ...files(puzzle, { walls, gaps, locks: draft?.locks }, signal),
      ]),
      pictureSection(puzzle, walls, signal),
      embedSection(link, titleOf({ puzzle })),
    ),
  );
  dialog.addEventListener("close", () => closed.abort());
}
