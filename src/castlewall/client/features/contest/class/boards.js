// Each player's board as it grows, and who has been stuck longest.

/** @import {Contest} from "../contest.js" */
/** @import {Entry} from "../players.js" */
/** @import {Pupils, Work} from "./pupils.js" */
import { picture } from "../../../board/picture.js";
import { linkSpot, marksOf } from "../../../board/spots.js";
import { positionOf } from "../../../board/timeline.js";
import { h } from "../../../platform/dom.js";
import { distinct, unfollowed } from "../../../platform/state.js";
import { t, tn } from "../../../platform/words.js";
import { timelineOf } from "../../../saves/solves/moves.js";
import { helpWords } from "../../../widgets/solve-words.js";
import { timeWords } from "../../../widgets/time.js";
import { whenSeen } from "../../../widgets/when-seen.js";
import { every } from "../parts.js";

/** Less is only thinking. */
const STUCK_SECONDS = 10;
/** Those who have not begun may have left the room, and must not crowd out the others. */
const [MOST_LISTED, MOST_NOT_BEGUN] = [5, 2];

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
  function longest() {
    const all = pupils.all
      .filter((entry) => solvedBy(entry) < contest.boards.length)
      .map(({ id, name }) => ({ id, name, seconds: pupils.stuckFor(id) }))
      .filter(({ seconds }) => seconds >= STUCK_SECONDS)
      // The clock runs while they are counted, which must not shuffle equals.
      .sort((a, b) => Math.round(b.seconds - a.seconds));
    const notBegun = all.filter(({ id }) => !pupils.works(id).get().length);
    const leftOut = new Set(notBegun.slice(MOST_NOT_BEGUN));
    const listed = all.filter((each) => !leftOut.has(each)).slice(0, MOST_LISTED);
    return listed.map(({ id, name }) => ({ id, name }));
  }
  // Once a second, and not at each report, of which a large class sends fifty in that time.
  const stuck = () => distinct(() => tick() && unfollowed(longest));

  /** @param {{id: number, name: string}} _ */
  function row({ id, name }) {
    const time = () => tick() && timeWords(pupils.stuckFor(id));
    const where = h("small", {}, () => whereWords(pupils.works(id).get().at(-1)));
    const facts = [h("bdi", {}, name), " ", where, " ", h("b", {}, time)];
    return h("li", {}, h("a", { href: () => latestReview(pupils, id) }, ...facts));
  }
  const title = t("Stuck longest");
  return h(
    "section",
    { class: "stuck", "aria-label": title },
    h("h2", {}, title),
    h("small", {}, () =>
      stuck().length ? t("The time since their last right link.") : t("Nobody is stuck."),
    ),
    h("ol", {}, () => stuck().map(row)),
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
  const board = whenSeen(() => drawn(work()));
  const words = h("small", {}, () => workWords(work()));
  const href = () => latestReview(pupils, id);
  return h("li", { class: "card" }, h("a", { href }, board, facts, words));
}

/** @param {Work} work */
function wrongLinks({ review: { moves, answer, unique } }) {
  const { sheet, beforeTrial } = positionOf(timelineOf(moves));
  const right = new Set(answer?.map(linkSpot));
  const sure = answer && unique ? marksOf(beforeTrial ?? sheet).walls : [];
  return sure.filter((link) => !right.has(linkSpot(link)));
}

/** @param {Work} [work] */
function drawn(work) {
  if (!work) return;
  const { puzzle, moves } = work.review;
  const marks = marksOf(positionOf(timelineOf(moves)).sheet);
  return picture(puzzle, { marks, highlight: { contradiction: { links: wrongLinks(work) } } });
}

/** @param {Work} [work] */
function workWords(work) {
  if (!work) return t("Not begun");
  const wrong = wrongLinks(work).length;
  const words = [
    t("Board {number}", { number: work.board }),
    !work.review.answer && t("Solved"),
    wrong > 0 && tn("{count} wrong link", "{count} wrong links", wrong),
    helpWords(work.review.help),
  ];
  return words.filter(Boolean).join(" · ");
}
