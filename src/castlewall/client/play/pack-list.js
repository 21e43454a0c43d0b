// The packs that this browser keeps, as Open and the editor list them.

/** @import {Pack} from "./packs.js" */
import { picture } from "../board/picture.js";
import { h } from "../platform/dom.js";
import { hasRooms } from "../platform/host.js";
import { t } from "../platform/words.js";
import { boardList } from "../shell/board-list.js";
import { button } from "../shell/controls.js";
import { forgetPack, packTitle, solvedCount } from "./packs.js";

/** @param {string} [id] of a pack; with none, the host chooses one or has one dealt */
export const hostContest = (id) => ({
  label: t("Host a contest"),
  icon: "M6 21V4h12l-3 4 3 4H6",
  href: id ? `#/host/new/${id}` : "#/host",
});

/** @param {string} heading @param {(Pack & {id: string})[]} packs */
export function packList(heading, packs) {
  const entries = packs.map(({ id, ...pack }) => ({
    title: packTitle(pack),
    facts: [pack.author && t("by {author}", { author: pack.author }), solvedCount(pack)],
    picture: pack.boards[0] ? picture(pack.boards[0].puzzle, { judge: false }) : h("div"),
    href: `#/packs/${id}`,
    forget: () => forgetPack(id),
    question: t("Remove this pack?"),
  }));
  const list = boardList(heading, entries);
  if (!hasRooms) return list;
  const hosting = h("div", { class: "actions" }, button(hostContest(), "quiet"));
  return h("div", { class: "form" }, list, hosting);
}
