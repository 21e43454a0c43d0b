// For the host alone: #/class/CODE shows every player's board, and #/class/CODE/7/2 the review of
// the seventh player's second board.

/** @import {Page, PageContext} from "../../../shell/types.js" */
/** @import {Pupils} from "./pupils.js" */
import { h } from "../../../platform/dom.js";
import { codeIn } from "../../../platform/live.js";
import { Refusal } from "../../../platform/refusal.js";
import { t } from "../../../platform/words.js";
import { reviewScreen } from "../../../review/screen.js";
import { keptOf } from "../../../saves/contests.js";
import { button } from "../../../shell/controls.js";
import { openMenu } from "../../../shell/dialog.js";
import { ICONS } from "../../../shell/icons.js";
import { boardTitle } from "../board.js";
import { contestAt } from "../contest.js";
import { notTheHost } from "../host.js";
import { hostCommands } from "../host-commands.js";
import { header, leadBack, trouble } from "../parts.js";
import { everyBoard, reviewAddress, stuckLongest } from "./boards.js";
import { pupilsOf } from "./pupils.js";
import { stalledOn } from "./stalls.js";

/** @param {PageContext} context */
export async function page(context) {
  const { parts, signal } = context;
  const code = codeIn(parts[0]);
  const secret = keptOf(code)?.secret;
  if (!secret) return notTheHost(context, code);
  const contest = await contestAt(code, signal);
  const pupils = await pupilsOf(contest, secret, signal);
  leadBack(contest, `#/class/${code}`, signal);
  if (parts[1]) return review(pupils, Number(parts[1]), Number(parts[2]), signal);
  const hosting = { label: t("To the host’s page"), href: `#/host/${code}` };
  const menu = () => openMenu(contest.title, [hostCommands(contest, secret).players, hosting]);
  const element = h(
    "div",
    { class: "page contest class" },
    header(
      contest,
      signal,
      button({ label: t("More"), icon: ICONS.more, run: menu }, "bare quiet"),
    ),
    trouble(contest),
    h("p", { class: "soft" }, t("This page is for you alone. Keep it off the projector.")),
    () =>
      ({
        waiting: () => h("p", {}, t("The round has not started.")),
        running: () => stuckLongest(pupils, signal),
        over: () => stalledOn(pupils, signal),
      })[contest.phase](),
    everyBoard(pupils),
  );
  return { title: t("The class: {title}", { title: contest.title }), element };
}

/** @type {(pupils: Pupils, id: number, number: number, signal: AbortSignal) => Page} */
function review(pupils, id, number, signal) {
  const { contest } = pupils;
  const pupil = pupils.all.find((each) => each.id === id);
  const works = () =>
    pupils
      .works(id)
      .get()
      .toSorted((a, b) => a.board - b.board);
  const work = works().find(({ board }) => board === number);
  if (!pupil || !work)
    throw new Refusal(t("The contest has no moves of that player on that board."));
  const outcome = (/** @type {{answer?: unknown}} */ { answer }) =>
    answer ? t("Not solved") : t("Solved");
  const entries = () =>
    works().map(({ board, review }) => ({
      label: `${boardTitle(review.puzzle, board)} · ${outcome(review)}`,
      href: reviewAddress(contest, id, board),
    }));
  const frame = {
    name: pupil.name,
    eyebrow: `${t("Review")} · ${boardTitle(work.review.puzzle, number)}`,
    up: { label: t("Back to the class"), href: `#/class/${contest.code}` },
    action: button({ label: t("Boards"), run: () => openMenu(pupil.name, entries()) }, "quiet"),
    isHosts: true,
  };
  return reviewScreen(work.review, frame, signal);
}
