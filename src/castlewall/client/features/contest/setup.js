// Setting a contest up: a race or practice, and its boards, from a pack or newly dealt.

import { dress, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { askServer } from "../../platform/server.js";
import { follow, state } from "../../platform/state.js";
import { language, sentences, t } from "../../platform/words.js";
import { keep } from "../../saves/contests.js";
import { LEVELS } from "../../saves/levels.js";
import { allPacks, doubtfulBoards, doubtWords, packTitle, puzzlesText } from "../../saves/packs.js";
import { choice } from "../../shell/controls.js";
import { dropDown, filledIn, labelled, numberField, submitOnEnter } from "../../shell/fields.js";
import { waitFor } from "../../shell/waiting.js";
import { byEffort, easiestFirst } from "../../widgets/easiest-first.js";
import { earlier } from "./earlier.js";
import { sending } from "./form.js";
/** @import {Puzzle} from "../../board/types.js" */
/** @import {Page} from "../../shell/types.js" */
import { toRun } from "./parts.js";

/** As on the server. */
export const MOST_MINUTES = 600;
const [MOST_BOARDS, LONGEST_TITLE] = [30, 80];
const MOST_TRIES = 10;
/** @type {{value: "race" | "practice", label: string}[]} */
const KINDS = [
  { value: "race", label: t("Race") },
  { value: "practice", label: t("Practice") },
];
const LOST = t(
  "A contest is listed in the browser, and at the address, where it was made. " +
    "On the server, this lists them all:",
);
const ABOUT = {
  race: t("Against the clock, with standings and no help."),
  practice: t("From easy to hard, each at their own pace, with the coach and no standings."),
};

/** @type {(packId: string | undefined, signal: AbortSignal) => Page} */
export function setup(packId, signal) {
  const title = h("input", { class: "field", maxlength: LONGEST_TITLE, dir: "auto" });
  const minutes = numberField(20, 1, MOST_MINUTES);
  const kind = state(/** @type {"race" | "practice"} */ ("race"));
  const isPractice = () => kind.get() === "practice";
  const boards = boardFields(packId ?? "", isPractice, (name) => {
    title.placeholder = [...name].slice(0, LONGEST_TITLE).join("");
  });

  /** @param {AbortSignal} signal */
  async function create(signal) {
    const text = puzzlesText(await boards.take(signal));
    const practice = isPractice();
    // Practice lasts until its host ends it.
    const length = practice ? MOST_MINUTES : minutes.valueAsNumber;
    const body = { text, title: title.value || title.placeholder, minutes: length, practice };
    const { code, secret } = await askServer("app/contests", { body, signal, patience: 60_000 });
    keep(code, { secret, title: body.title });
    return code;
  }

  const { refusal, submit } = sending(t("Make the contest"), async () => {
    if (!filledIn(form)) return;
    location.hash = `#/host/${await waitFor(t("Making the contest"), signal, create)}`;
  });
  /** @type {HTMLElement} */
  const form = h(
    "div",
    { class: "card form" },
    choice(t("Round"), KINDS, kind.get, kind.set),
    h("small", {}, () => ABOUT[kind.get()]),
    ...boards.fields,
    h(
      "div",
      { class: "pair" },
      dress(labelled(t("Minutes"), minutes), { hidden: isPractice }),
      labelled(t("Title"), title),
    ),
    refusal,
    h("div", { class: "actions" }, submit),
  );
  const about = sentences(
    t("Players join by a link, a QR code or a short code, with no account."),
    t("They see the boards only when you start the round."),
  );
  const element = h(
    "div",
    { class: "page narrow contest" },
    h("h1", {}, t("Host a contest")),
    h("p", {}, about),
    submitOnEnter(form, submit),
    earlier(),
    h("small", {}, LOST, " ", toRun("castlewall contests list")),
  );
  return { title: t("Host a contest"), element };
}

/**
 * No board is drawn here, as the projector may be on already.
 * @param {string} chosen a pack's id, or "" @param {() => boolean} isPractice
 * @param {(title: string) => void} onChoose
 */
function boardFields(chosen, isPractice, onChoose) {
  const packs = allPacks().filter(({ boards }) => boards.length);
  const titles = Object.fromEntries(packs.map((pack) => [`pack ${pack.id}`, packTitle(pack)]));
  const source = dropDown({ "": t("New boards"), ...titles }, `pack ${chosen}`);
  const levels = LEVELS.map(({ number, name, size }) => [number, `${number}. ${name} · ${size}`]);
  const [level, top] = ["1", "4"].map((number) => dropDown(Object.fromEntries(levels), number));
  const topField = labelled(t("Up to level"), top);
  /** The lowest and the highest. */
  const range = () => [level, isPractice() ? top : level].map(({ value }) => Number(value)).sort();
  const [first, count] = [numberField(1, 1, 1), numberField(5, 1, MOST_BOARDS)];
  const [levelField, firstField] = [labelled(t("Level"), level), labelled(t("From board"), first)];
  const doubt = h("p", { class: "refusal", role: "status" });
  const pack = () => packs.find(({ id }) => `pack ${id}` === source.value);
  const taken = () =>
    pack()
      ?.boards.slice(first.valueAsNumber - 1)
      .slice(0, count.valueAsNumber);

  function choose() {
    const all = pack()?.boards.length;
    Object.assign(first, { value: "1", max: all ?? 1 });
    count.valueAsNumber = Math.min(all ?? 5, MOST_BOARDS);
    show();
    warn();
  }

  function show() {
    const [[from, to], isDealt] = [range(), !pack()];
    [levelField.hidden, firstField.hidden] = [!isDealt, isDealt];
    topField.hidden = !isDealt || !isPractice();
    const dealt =
      from === to
        ? t("Level {number}", { number: from })
        : t("Levels {from} to {to}", { from, to });
    const date = new Date().toLocaleDateString(language, { dateStyle: "long" });
    onChoose(isDealt ? dealt : pack()?.title || date);
  }

  function warn() {
    doubt.textContent = doubtWords(doubtfulBoards(taken() ?? [], first.valueAsNumber));
  }

  /** @param {AbortSignal} signal @returns {Promise<Puzzle[]>} */
  async function take(signal) {
    const author = pack()?.author;
    const boards = taken() ?? (await deal(count.valueAsNumber, range(), signal));
    const ordered = pack() && isPractice() ? await easiestFirst(boards, signal) : boards;
    return ordered.map(({ puzzle }) => ({ ...puzzle, author: puzzle.author || author }));
  }

  source.addEventListener("change", choose);
  for (const field of [level, top]) field.addEventListener("change", show);
  follow(show);
  for (const field of [first, count]) field.addEventListener("input", warn);
  choose();
  const pair = h("div", { class: "pair" }, firstField, labelled(t("Number of puzzles"), count));
  return {
    fields: [
      labelled(t("Boards"), source),
      h("div", { class: "levels-pair" }, levelField, topField),
      pair,
      doubt,
    ],
    take,
  };
}

/**
 * Spread evenly over the levels, the easiest first. Levels overlap, so a board that is easier than
 * one of a lower level is dealt again.
 * @type {(count: number, levels: number[], signal: AbortSignal) => Promise<{puzzle: Puzzle}[]>}
 */
async function deal(count, [from, to], signal) {
  /** @type {{puzzle: Puzzle, effort: number, level: number}[]} */
  const dealt = [];
  for (let n = 0; n < count; n++) {
    const level = from + Math.round(((to - from) * n) / Math.max(count - 1, 1));
    const least = Math.max(
      ...dealt.filter((each) => each.level < level).map(({ effort }) => effort),
    );
    let board = await ask("deal", { level }, { signal });
    for (let tries = 0; board.effort < least && tries < MOST_TRIES; tries++) {
      board = await ask("deal", { level }, { signal });
    }
    dealt.push({ ...board, level });
  }
  return dealt.sort(byEffort);
}
