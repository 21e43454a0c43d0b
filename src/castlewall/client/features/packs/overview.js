// A pack's page: its words, how far the player has come, and each board with its time.

/** @import {Pack, PackBoard} from "../../saves/packs.js" */
/** @import {Command, Page} from "../../shell/types.js" */
import { picture } from "../../board/picture.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { engineAtHand } from "../../platform/engine-state.js";
import { hasRooms } from "../../platform/host.js";
import { load } from "../../platform/load.js";
import { unlessAway } from "../../platform/server.js";
import { distinct, follow, unfollowed } from "../../platform/state.js";
import { stillWorded, t } from "../../platform/words.js";
import { welcome } from "../../play/welcome.js";
import { newId } from "../../saves/ids.js";
import { VERDICTS } from "../../saves/opened-boards.js";
import {
  findPack,
  gameOf,
  nextUnsolved,
  packedId,
  packTitle,
  puzzlesText,
  savePack,
  solvedCount,
  solveOf,
} from "../../saves/packs.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";
import { carryOut } from "../../shell/notices.js";
import { helpWords } from "../../widgets/solve-words.js";
import { progressWords, thumbnail } from "../../widgets/thumbnail.js";
import { timeWords } from "../../widgets/time.js";
import { whenSeen } from "../../widgets/when-seen.js";

/** @type {(id: string, pack: Pack, signal: AbortSignal) => Page} */
export function overview(id, pack, signal) {
  const [title, { boards }] = [packTitle(pack), pack];
  const now = () => findPack(id) ?? pack;
  const solves = () => boards.flatMap((board) => solveOf(board) ?? []);
  function progress() {
    const spent = solves().reduce((sum, { seconds }) => sum + Math.floor(seconds ?? 0), 0);
    const time = solves().length && t("{time} in all", { time: timeWords(spent) });
    return [solvedCount(pack), time].filter(Boolean).join(" · ");
  }
  function play() {
    const next = nextUnsolved(pack);
    const label = solves().length || boards.some(gameOf) ? t("Continue") : t("Play");
    const href = `#/packs/${id}/${next + 1}`;
    return next >= 0 && button({ label, icon: ICONS.onward, href }, "primary");
  }
  const share = async () => (await load(import("./share.js"))).sharePack(now(), signal);
  /** @type {Command[]} */
  const others = [
    { label: t("Share"), icon: ICONS.share, run: share },
    { label: t("Print"), icon: ICONS.print, href: `#/book/pack/${id}` },
    ...(hasRooms
      ? [{ label: t("Host a contest"), icon: ICONS.flag, href: `#/host/new/${id}` }]
      : []),
  ];
  const edit = pack.own
    ? { label: t("Edit"), icon: ICONS.pen, href: `#/packs/${id}/edit` }
    : { label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(now()) };
  const verdict = (/** @type {number} */ n) => distinct(() => now().boards[n]?.verdict);
  const tiles = boards.map((board, n) =>
    tile(board, n + 1, `#/packs/${id}/${n + 1}`, () => verdict(n) ?? board.verdict),
  );
  if (boards.some((board) => board.verdict === "uncounted")) {
    const count = () => carryOut(() => countAnswers(id, pack, signal));
    follow(() => engineAtHand.get() && unfollowed(count), signal);
  }
  const element = h(
    "div",
    { class: "page pack" },
    h(
      "header",
      {},
      h("h1", { dir: "auto" }, title),
      pack.author && h("p", { class: "soft" }, t("by {author}", { author: pack.author })),
      pack.about && h("p", { class: "about", dir: "auto" }, pack.about),
      ...stillWorded(pack).map((note) => h("small", {}, note)),
    ),
    welcome,
    h(
      "label",
      { class: "soft" },
      progress,
      h("progress", { value: () => solves().length, max: boards.length || 1 }),
    ),
    h(
      "div",
      { class: "actions" },
      play,
      ...(boards.length ? others : []).map((command) => button(command)),
      pack.own && button(edit),
    ),
    h("ol", { class: "pack-boards" }, ...tiles),
    !pack.own && h("div", { class: "actions" }, button(edit, "quiet")),
  );
  return { title, element };
}

/** @type {(id: string, pack: Pack, signal: AbortSignal) => Promise<void>} */
async function countAnswers(id, { boards }, signal) {
  const text = puzzlesText(boards.map(({ puzzle }) => puzzle));
  /** @type {PackBoard[] | undefined} */
  const counted = (await unlessAway(ask("unpack", { text }, { signal, unasked: true })))?.boards;
  const pack = findPack(id);
  if (!counted || !pack) return;
  const verdicts = new Map(counted.map((board) => [packedId(board), board.verdict]));
  const withVerdict = (/** @type {PackBoard} */ board) => ({
    ...board,
    verdict: verdicts.get(packedId(board)) ?? board.verdict,
  });
  savePack(id, { ...pack, boards: pack.boards.map(withVerdict) });
}

/**
 * @param {PackBoard} board @param {number} number @param {string} href
 * @param {() => PackBoard["verdict"]} verdict
 */
function tile(board, number, href, verdict) {
  const { puzzle } = board;
  const name = puzzle.title ? `${number}. ${puzzle.title}` : t("Board {number}", { number });
  const isSolved = () => distinct(() => Boolean(solveOf(board)));
  function facts() {
    const [solve, save] = [solveOf(board), gameOf(board)?.now];
    const state = solve
      ? [
          t("Solved in {time}", { time: timeWords(solve.seconds ?? 0) }),
          helpWords(solve.help ?? {}),
        ]
      : [`${puzzle.width}×${puzzle.height}`, save && progressWords(save)];
    return [...state, VERDICTS[verdict()]].filter(Boolean).join(" · ");
  }
  function face() {
    const save = gameOf(board)?.now;
    return whenSeen(() => (save ? thumbnail(save) : picture(puzzle, { judge: false })));
  }
  return h(
    "li",
    {},
    h(
      "a",
      { class: () => (isSolved() ? "card solved" : "card"), href },
      face,
      h("b", { dir: "auto" }, () => isSolved() && icon(ICONS.tick), name),
      h("small", {}, facts),
    ),
  );
}

/** @param {Pack} pack */
function editCopy({ title, author, about, boards }) {
  const id = newId();
  savePack(id, { title, author, about, boards, own: true });
  location.hash = `#/packs/${id}/edit`;
}
