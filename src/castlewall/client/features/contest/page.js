// For a player: #/contest/CODE asks their name, waits, and lists the boards and the standings.
// #/contest/CODE/3 plays the third board.

/** @import {PageContext} from "../../shell/types.js" */
/** @import {Contest} from "./contest.js" */
import { picture } from "../../board/picture.js";
import { h } from "../../platform/dom.js";
import { codeIn } from "../../platform/live.js";
import { Refusal } from "../../platform/refusal.js";
import { catchUp, distinct, state, unfollowed } from "../../platform/state.js";
import { sentences, t } from "../../platform/words.js";
import { welcome } from "../../play/welcome.js";
import { forgetOld, foundGame, keptOf } from "../../saves/contests.js";
import { settings } from "../../saves/settings.js";
import { button } from "../../shell/controls.js";
import { labelled, submitOnEnter } from "../../shell/fields.js";
import { ICONS, icon } from "../../shell/icons.js";
import { progressWords, thumbnail } from "../../widgets/thumbnail.js";
import { timeWords } from "../../widgets/time.js";
import { boardTitle, nextBoard, playBoard, walkthrough } from "./board.js";
import { contestAt } from "./contest.js";
import { header, trouble } from "./parts.js";
import { listName, standings } from "./standings.js";

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  const [code, part] = [codeIn(parts[0]), parts[1]];
  const contest = await contestAt(code, signal);
  if (contest.boards[Number(part) - 1] && mayPlay(contest)) {
    return playBoard(contest, Number(part), signal);
  }
  if (part) history.replaceState(null, "", `#/contest/${code}`);
  forgetOld();
  return overview(contest, signal);
}

/** @param {Contest} contest */
const mayPlay = ({ phase, you, isRemoved }) =>
  phase === "over" || (phase === "running" && Boolean(you) && !isRemoved);

/** @param {Contest} contest @param {AbortSignal} signal */
function overview(contest, signal) {
  const renaming = state(false);
  const shown = () => entry.querySelector("input")?.focus();
  function rename() {
    renaming.set(true);
    catchUp();
    shown();
  }
  function naming() {
    const asks = !contest.you && contest.phase !== "over";
    const waits = distinct(() => Boolean(contest.row)) && contest.phase === "waiting";
    if (asks || (waits && renaming.get())) {
      return unfollowed(() => nameForm(contest, () => renaming.set(false)));
    }
    return waits && button({ label: t("Change my name"), run: rename }, "quiet");
  }
  const entry = h("div", { class: "naming" }, naming);
  const hosting = { label: t("To the host’s page"), href: `#/host/${contest.code}` };
  const element = h(
    "div",
    { class: "page narrow contest" },
    header(contest, signal),
    trouble(contest),
    h("p", { class: "status", role: "status" }, () => statusWords(contest)),
    entry,
    () => distinct(() => contest.phase !== "over") && welcome(),
    h("div", { class: "boards" }, () => mayPlay(contest) && boardList(contest, signal)),
    h("h2", { hidden: () => !contest.state.players.length }, () => listName(contest)),
    h("p", { class: "place" }, () => contest.phase === "running" && placeWords(contest)),
    standings(contest),
    keptOf(contest.code)?.secret && h("div", { class: "actions" }, button(hosting)),
  );
  return { title: contest.title, element, shown };
}

/** @param {Contest} contest */
function placeWords({ state, row }) {
  const [place, players] = [row?.[2], state.players.length];
  return place ? t("Your place: {place} of {players}.", { place, players }) : "";
}

/** @param {Contest} contest */
function statusWords(contest) {
  const { you, row, isRemoved } = contest;
  const { phase, count } = contest.state;
  if (isRemoved) return t("The host has removed you from this contest.");
  const name = row?.[1] ?? you?.name ?? "";
  if (phase === "over") return sentences(t("The round is over."), placeWords(contest));
  if (!you) return phase === "running" ? t("The round has begun, and you can still join.") : "";
  if (phase === "waiting") {
    return t("You are in, {name}. The boards come when the host starts the round.", { name });
  }
  return row?.[4].length === count
    ? t("You have solved every board. The walkthroughs come at the end.")
    : t("Solve as many boards as you can, in any order.");
}

/** @param {Contest} contest @param {() => void} onJoined */
function nameForm(contest, onJoined) {
  const field = h("input", {
    class: "field",
    value: contest.row?.[1] ?? settings().name,
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "go",
  });
  const refusal = h("p", { class: "refusal", role: "alert" });
  async function run() {
    refusal.textContent = "";
    try {
      await contest.join(field.value);
      onJoined();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
      field.focus();
    }
  }
  const join = button({ label: t("Join"), run }, "primary");
  const note = h("small", {}, t("Everyone in the contest sees it."));
  const form = h("div", { class: "card form" }, labelled(t("Your name"), field), note, refusal);
  form.append(join);
  return submitOnEnter(form, join);
}

/** @param {Contest} contest @param {AbortSignal} signal */
function boardList(contest, signal) {
  const next = contest.phase === "running" && nextBoard(contest, 0);
  const begun = contest.boards.some((_, n) => foundGame(contest.code, n + 1));
  const label = begun ? t("Continue") : t("Play");
  const href = `#/contest/${contest.code}/${next}`;
  const tiles = contest.boards.map((_, n) => tile(contest, n + 1, signal));
  return [
    Boolean(next) && button({ label, icon: ICONS.onward, href }, "primary"),
    h("ol", { class: "contest-boards", "aria-label": t("Boards") }, ...tiles),
  ];
}

/** @type {(contest: Contest, number: number, signal: AbortSignal) => HTMLElement} */
function tile(contest, number, signal) {
  const { puzzle, verdict } = contest.boards[number - 1];
  const [save, finish] = [foundGame(contest.code, number)?.now, contest.finishOf(number)];
  const time = contest.you?.finishes[number];
  const counted =
    time === undefined
      ? t("Solved")
      : t("Solved at {time}", { time: timeWords(Math.floor(time / 1000)) });
  const uncounted = save?.solved ? t("Solved, but not counted") : save && progressWords(save);
  const state = finish
    ? { counted, unsent: t("Solved, and waiting to be sent") }[finish]
    : uncounted;
  const explains = contest.phase === "over" && verdict === "unique";
  return h(
    "li",
    { class: finish === "counted" ? "card solved" : "card" },
    h(
      "a",
      { href: `#/contest/${contest.code}/${number}` },
      save ? thumbnail(save) : picture(puzzle, { judge: false }),
      h("b", { dir: "auto" }, finish === "counted" && icon(ICONS.tick), boardTitle(puzzle, number)),
      h("small", {}, state || `${puzzle.width}×${puzzle.height}`),
    ),
    explains && button({ label: t("Walkthrough"), run: () => walkthrough(puzzle, signal) }),
  );
}
