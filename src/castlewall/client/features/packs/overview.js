// A pack's page: its words, how far the player has come, and each board with its time.

/** @import {Pack, PackBoard} from "../../play/packs.js" */
/** @import {Command, Page} from "../../shell/types.js" */
import { picture } from "../../board/picture.js";
import { h } from "../../platform/dom.js";
import { hasRooms } from "../../platform/host.js";
import { stillWorded, t } from "../../platform/words.js";
import { timeWords } from "../../play/clock.js";
import { helpWords } from "../../play/help.js";
import { VERDICTS } from "../../play/opened-boards.js";
import { hostContest } from "../../play/pack-list.js";
import { gameOf, nextUnsolved, packAt, packTitle, solvedCount } from "../../play/packs.js";
import { progressWords, thumbnail } from "../../play/thumbnail.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";
import { newId } from "./maker.js";
import { sharePack } from "./share.js";
import { whenSeen } from "./when-seen.js";

/** @type {(id: string, pack: Pack, signal: AbortSignal) => Page} */
export function overview(id, pack, signal) {
  const [title, next] = [packTitle(pack), nextUnsolved(pack)];
  const saves = pack.boards.map((board) => gameOf(board)?.now);
  const solved = saves.flatMap((save) => (save?.solved ? save : []));
  const time = timeWords(solved.reduce((sum, { seconds }) => sum + Math.floor(seconds), 0));
  const label = saves.some(Boolean) ? t("Continue") : t("Play");
  const play = { label, icon: ICONS.onward, href: `#/packs/${id}/${next + 1}` };
  /** @type {Command[]} */
  const others = [
    { label: t("Share"), icon: ICONS.share, run: () => sharePack(pack, signal) },
    { label: t("Print"), icon: ICONS.print, href: `#/book/pack/${id}` },
    ...(hasRooms ? [hostContest(id)] : []),
  ];
  const edit = pack.own
    ? { label: t("Edit"), icon: ICONS.pen, href: `#/packs/${id}/edit` }
    : { label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(pack) };
  const progress = [solvedCount(pack), solved.length && t("{time} in all", { time })];
  const tiles = pack.boards.map((board, n) => tile(board, n + 1, `#/packs/${id}/${n + 1}`));
  const element = h(
    "div",
    { class: "page pack" },
    h(
      "header",
      {},
      h("h1", { dir: "auto" }, title),
      pack.author && h("p", { class: "soft" }, t("by {author}", { author: pack.author })),
      pack.about && h("p", { dir: "auto" }, pack.about),
      ...stillWorded(pack).map((note) => h("small", {}, note)),
    ),
    h(
      "label",
      { class: "soft" },
      progress.filter(Boolean).join(" · "),
      h("progress", { value: solved.length, max: saves.length || 1 }),
    ),
    h(
      "div",
      { class: "actions" },
      next >= 0 && button(play, "primary"),
      ...(saves.length ? others : []).map((command) => button(command)),
      pack.own && button(edit),
    ),
    h("ol", { class: "pack-boards" }, ...tiles),
    !pack.own && h("div", { class: "actions" }, button(edit, "quiet")),
  );
  return { title, element };
}

/** @type {(board: PackBoard, number: number, href: string) => HTMLElement} */
function tile(board, number, href) {
  const { puzzle, verdict } = board;
  const save = gameOf(board)?.now;
  const state = save?.solved
    ? [t("Solved in {time}", { time: timeWords(save.seconds) }), helpWords(save.help)]
    : [`${puzzle.width}×${puzzle.height}`, save && progressWords(save)];
  return h(
    "li",
    {},
    h(
      "a",
      { class: save?.solved ? "card solved" : "card", href },
      whenSeen(() => (save ? thumbnail(save) : picture(puzzle, { judge: false }))),
      h(
        "b",
        { dir: "auto" },
        save?.solved && icon(ICONS.tick),
        puzzle.title ? `${number}. ${puzzle.title}` : t("Board {number}", { number }),
      ),
      h("small", {}, [...state, VERDICTS[verdict]].filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Pack} pack */
function editCopy({ title, author, about, boards }) {
  const id = newId();
  packAt(id).update(() => ({ title, author, about, boards, own: true, kept: Date.now() }));
  location.hash = `#/packs/${id}/edit`;
}
