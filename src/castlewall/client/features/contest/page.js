// For a player: #/contest/CODE asks their name, waits, and lists the boards and the standings.
// #/contest/CODE/3 plays the third board.

/** @import {Child} from "../../platform/dom.js" */
/** @import {PageContext} from "../../shell/types.js" */
/** @import {Contest} from "./contest.js" */
import { picture } from "../../board/picture.js";
import { h } from "../../platform/dom.js";
import { codeIn } from "../../platform/live.js";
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
import { sending } from "./form.js";
import { header, leadBack, trouble } from "./parts.js";
import { listName, standings } from "./standings.js";

const SEEN = t("The host sees your boards as you draw, and can replay your moves.");

/** @param {PageContext} context @param {Child[]} [note] to stand first */
export async function page({ parts, signal }, note) {
  const [code, part] = [codeIn(parts[0]), parts[1]];
  const contest = await contestAt(code, signal);
  leadBack(contest, `#/contest/${code}`, signal);
  if (contest.boards[Number(part) - 1] && mayPlay(contest)) {
    return playBoard(contest, Number(part), signal);
  }
  if (part) history.replaceState(null, "", `#/contest/${code}`);
  forgetOld();
  return overview(contest, signal, note);
}

/** @param {Contest} contest */
const mayPlay = ({ phase, isPlaying }) => phase === "over" || isPlaying;

/** @param {Contest} contest */
const mayComeBack = (contest) =>
  contest.isRemoved && !distinct(() => contest.state.barred.includes(contest.you?.id ?? 0));

/** @param {Contest} contest @param {AbortSignal} signal @param {Child[]} [note] */
function overview(contest, signal, note) {
  const renaming = state(false);
  const shown = () => entry.querySelector("input")?.focus();
  function rename() {
    renaming.set(true);
    catchUp();
    shown();
  }
  const asks = () => (!contest.you || mayComeBack(contest)) && contest.phase !== "over";
  const waits = () => Boolean(contest.row) && contest.phase === "waiting";
  function naming() {
    // Built once, or the start of the round would wipe a name that is being typed.
    if (distinct(() => asks() || (waits() && renaming.get()))) {
      return unfollowed(() => nameForm(contest, () => renaming.set(false)));
    }
    return distinct(waits) && button({ label: t("Change my name"), run: rename }, "quiet");
  }
  const entry = h("div", { class: "naming" }, naming);
  const hosting = { label: t("To the host’s page"), href: `#/host/${contest.code}` };
  const element = h(
    "div",
    { class: "page narrow contest" },
    header(contest, signal),
    trouble(contest),
    note && h("p", { class: "card" }, ...note),
    h("p", { class: "status", role: "status" }, () => statusWords(contest)),
    entry,
    () => distinct(() => contest.phase !== "over") && welcome(),
    h("div", { class: "boards" }, () => mayPlay(contest) && boardList(contest, signal)),
    () => (!contest.isPractice || contest.phase === "waiting") && others(contest),
    keptOf(contest.code)?.secret && h("div", { class: "actions" }, button(hosting)),
  );
  return { title: contest.title, element, shown };
}

/** @param {Contest} contest */
const others = (contest) => [
  h("h2", { hidden: () => !contest.state.players.length }, () => listName(contest)),
  h("p", { class: "place" }, () => contest.phase === "running" && placeWords(contest)),
  standings(contest),
];

/** Those with no board share the place after the last. @param {Contest} contest */
function placeWords({ state, row, isPractice }) {
  const players = state.players.length;
  if (!row || isPractice) return "";
  if (row[2]) return t("Your place: {place} of {players}.", { place: row[2], players });
  const place = state.players.filter(([, , place]) => place).length + 1;
  const words = t("Your place: {place} of {players}, with no board solved.", { place, players });
  return place > 1 || state.phase === "over" ? words : "";
}

/** @param {Contest} contest */
function statusWords(contest) {
  const { you, row, phase, boards, finishes } = contest;
  if (mayComeBack(contest) && phase !== "over") {
    return t("The host has removed your name. Give another to go on.");
  }
  if (contest.isRemoved) return t("The host has removed you from this contest.");
  if (phase === "over") return sentences(t("The round is over."), placeWords(contest));
  if (!you) return phase === "running" ? t("The round has begun, and you can still join.") : "";
  if (phase === "waiting") {
    const name = row?.[1] ?? you.name;
    return t("You are in, {name}. The boards come when the host starts the round.", { name });
  }
  if (boards.every((_, n) => finishes.of(n + 1) === "counted")) {
    return t("You have solved every board. The walkthroughs come at the end.");
  }
  return contest.isPractice
    ? t("This is practice. Go at your own pace, and ask the coach when you are stuck.")
    : t("Solve as many boards as you can, in any order.");
}

/** @param {Contest} contest @param {() => void} onJoined */
function nameForm(contest, onJoined) {
  const field = h("input", {
    class: "field",
    value: contest.isRemoved ? "" : (contest.row?.[1] ?? settings().name),
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "go",
  });
  const send = () => contest.join(field.value).then(onJoined);
  const { refusal, submit: join } = sending(t("Join"), send, field);
  const note = h("small", {}, sentences(t("Everyone in the contest sees it."), SEEN));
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
  const [save, finish] = [foundGame(contest.code, number)?.now, contest.finishes.of(number)];
  const time = contest.you?.finishes[number];
  const counted =
    time === undefined || contest.isPractice
      ? t("Solved")
      : t("Solved at {time}", { time: timeWords(Math.floor(time / 1000)) });
  const uncounted = save?.solved ? t("Solved, but not counted") : save && progressWords(save);
  const refused = contest.phase === "over" ? t("Solved after the end") : uncounted;
  const state = finish
    ? { counted, refused, unsent: t("Solved, and waiting to be sent") }[finish]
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
    explains &&
      button({ label: t("Walkthrough"), run: () => walkthrough(contest, number, signal) }),
  );
}
