// The packs that this browser keeps, as Open and the editor list them.

/** @import {Pack} from "../saves/packs.js" */
import { picture } from "../board/picture.js";
import { h } from "../platform/dom.js";
import { t } from "../platform/words.js";
import { forgetPack, packTitle, solvedCount } from "../saves/packs.js";
import { boardList } from "../shell/board-list.js";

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
  return boardList(heading, entries);
}
