// Each player's board as it grows, and who has been stuck longest.

/** @import {Contest} from "../contest.js" */
/** @import {Entry} from "../players.js" */
/** @import {Pupils, Work} from "./pupils.js" */
import { picture } from "../../../board/picture.js";
import { linkSpot, marksOf } from "../../../board/spots.js";
import { positionOf } from "../../../board/timeline.js";
import { h } from "../../../platform/dom.js";
import { distinct } from "../../../platform/state.js";
import { t, tn } from "../../../platform/words.js";
import { timelineOf } from "../../../saves/solves/moves.js";
import { helpWords } from "../../../widgets/solve-words.js";
import { timeWords } from "../../../widgets/time.js";
import { every } from "../parts.js";

/** Less is only thinking. */
const STUCK_SECONDS = 10;
const MOST_LISTED = 5;

/** @type {(contest: Contest, id: number, board: number) => string} */
export const reviewAddress = ({ code }, id, board) => `#/class/${code}/${id}/${board}`;

/** @type {(pupils: Pupils, id: number) => Entry | undefined} */
const entryOf = (pupils, id) => distinct(() => pupils.all.find((each) => each.id === id));

/** @param {Pupils} pupils @param {number} id */
function latestReview(pupils, id) {
  const board = pupils.works(id).get().at(-1)?.board;
  return board && reviewAddress(pupils.contest, id, board);
}

/** @param {Work} [work] the latest */
function whereWords(work) {
  if (!work) return t("Not begun");
  const number = work.board;
  return work.review.answer
    ? t("Board {number}", { number })
    : t("After board {number}", { number });
}

/** @param {Entry} entry */
const solvedBy = ({ finishes }) => Object.keys(finishes).length;

/** @param {Pupils} pupils @param {AbortSignal} signal */
export function stuckLongest(pupils, signal) {
  const { contest } = pupils;
  const tick = every(1000, signal);
  const stuck = () =>
    tick() &&
    pupils.all
      .filter((entry) => solvedBy(entry) < contest.boards.length)
      .map(({ id, name }) => ({ id, name, seconds: pupils.stuckFor(id) }))
      .filter(({ seconds }) => seconds >= STUCK_SECONDS)
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, MOST_LISTED);

  /** @param {{id: number, name: string}} _ */
  function row({ id, name }) {
    const time = () => tick() && timeWords(pupils.stuckFor(id));
    const where = h("small", {}, () => whereWords(pupils.works(id).get().at(-1)));
    const facts = [h("bdi", {}, name), " ", where, " ", h("b", {}, time)];
    return h("li", {}, h("a", { href: () => latestReview(pupils, id) }, ...facts));
  }
  const rows = () => distinct(() => stuck().map(({ id, name }) => ({ id, name }))).map(row);
  const title = t("Stuck longest");
  return h(
    "section",
    { class: "stuck", "aria-label": title },
    h("h2", {}, title),
    h("ol", {}, rows),
    h("small", {}, () =>
      stuck().length ? t("The time since their last right link.") : t("Nobody is stuck."),
    ),
  );
}

/** They keep their places, so that the host can find one. @param {Pupils} pupils */
export function everyBoard(pupils) {
  const tiles = () => distinct(() => pupils.all.map(({ id }) => id)).map((id) => tile(pupils, id));
  return h(
    "section",
    { "aria-label": t("Players") },
    h("h2", {}, t("Players")),
    () => distinct(() => !pupils.all.length) && h("p", {}, t("Nobody has joined yet.")),
    h("ul", { class: "contest-boards" }, tiles),
  );
}

/** @param {Pupils} pupils @param {number} id */
function tile(pupils, id) {
  const { contest } = pupils;
  const work = () => pupils.works(id).get().at(-1);
  function facts() {
    const entry = entryOf(pupils, id);
    if (!entry) return [];
    const count = distinct(() => contest.state.count);
    return [
      h("b", {}, h("bdi", {}, entry.name)),
      h("small", {}, t("{solved} of {count} solved", { solved: solvedBy(entry), count })),
      entry.helped && h("small", { class: "refusal" }, t("Asked the engine about a board")),
    ];
  }
  function board() {
    const latest = work();
    return latest ? drawn(latest) : h("small", {}, t("Not begun"));
  }
  return h("li", { class: "card" }, h("a", { href: () => latestReview(pupils, id) }, facts, board));
}

/** @param {Work} work */
function drawn({ board, review: { puzzle, moves, answer, unique, help } }) {
  const { sheet, beforeTrial } = positionOf(timelineOf(moves));
  const right = new Set(answer?.map(linkSpot));
  const sure = answer && unique ? marksOf(beforeTrial ?? sheet).walls : [];
  const wrong = sure.filter((link) => !right.has(linkSpot(link)));
  const highlight = { contradiction: { links: wrong } };
  const words = [
    t("Board {number}", { number: board }),
    !answer && t("Solved"),
    wrong.length > 0 && tn("{count} wrong link", "{count} wrong links", wrong.length),
    helpWords(help),
  ];
  return [
    picture(puzzle, { marks: marksOf(sheet), highlight }),
    h("small", {}, words.filter(Boolean).join(" · ")),
  ];
}
