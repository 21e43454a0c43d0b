// Setting a contest up: its boards, from a pack or newly dealt, and its length.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Page} from "../../shell/types.js" */
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { sentences, t } from "../../platform/words.js";
import { allKept, keep } from "../../saves/contests.js";
import { LEVELS } from "../../saves/levels.js";
import { allPacks, doubtfulBoards, doubtWords, packTitle, puzzlesText } from "../../saves/packs.js";
import { button } from "../../shell/controls.js";
import { dropDown, filledIn, labelled, numberField, submitOnEnter } from "../../shell/fields.js";
import { waitFor } from "../../shell/waiting.js";

/** As on the server. */
export const MOST_MINUTES = 600;
const [MOST_BOARDS, LONGEST_TITLE] = [30, 80];

/** @type {(packId: string | undefined, signal: AbortSignal) => Page} */
export function setup(packId, signal) {
  const title = h("input", { class: "field", maxlength: LONGEST_TITLE, dir: "auto" });
  const minutes = numberField(20, 1, MOST_MINUTES);
  const boards = boardFields(packId ?? "", (name) => {
    title.placeholder = [...name].slice(0, LONGEST_TITLE).join("");
  });
  const refusal = h("p", { class: "refusal", role: "alert" });

  /** @param {AbortSignal} signal */
  async function create(signal) {
    const text = puzzlesText(await boards.take(signal));
    const body = { text, title: title.value || title.placeholder, minutes: minutes.valueAsNumber };
    const { code, secret } = await askServer("app/contests", { body, signal, patience: 60_000 });
    keep(code, { secret, title: body.title });
    return code;
  }

  async function run() {
    refusal.textContent = "";
    if (!filledIn(form)) return;
    try {
      location.hash = `#/host/${await waitFor(t("Making the contest"), signal, create)}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
    }
  }

  const submit = button({ label: t("Make the contest"), run }, "primary");
  /** @type {HTMLElement} */
  const form = h(
    "div",
    { class: "card form" },
    ...boards.fields,
    h("div", { class: "pair" }, labelled(t("Minutes"), minutes), labelled(t("Title"), title)),
    refusal,
    h("div", { class: "actions" }, submit),
  );
  const about = sentences(
    t("Players join by a link or a QR code, with no account."),
    t("They see the boards only when you start the round."),
  );
  const element = h(
    "div",
    { class: "page narrow contest" },
    h("h1", {}, t("Host a contest")),
    h("p", {}, about),
    submitOnEnter(form, submit),
    earlier(),
  );
  return { title: t("Host a contest"), element };
}

/**
 * No board is drawn here, as the projector may be on already.
 * @param {string} chosen a pack's id, or "" @param {(title: string) => void} onChoose
 */
function boardFields(chosen, onChoose) {
  const packs = allPacks().filter(({ boards }) => boards.length);
  const titles = Object.fromEntries(packs.map((pack) => [`pack ${pack.id}`, packTitle(pack)]));
  const source = dropDown({ "": t("New boards"), ...titles }, `pack ${chosen}`);
  const levels = LEVELS.map(({ number, name, size }) => [number, `${number}. ${name} · ${size}`]);
  const level = dropDown(Object.fromEntries(levels), "1");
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
    [levelField.hidden, firstField.hidden] = [Boolean(all), !all];
    Object.assign(first, { value: "1", max: all ?? 1 });
    count.valueAsNumber = Math.min(all ?? 5, MOST_BOARDS);
    onChoose(pack()?.title ?? "");
    warn();
  }

  function warn() {
    doubt.textContent = doubtWords(doubtfulBoards(taken() ?? [], first.valueAsNumber));
  }

  /** @param {AbortSignal} signal @returns {Promise<Puzzle[]>} */
  async function take(signal) {
    const author = pack()?.author;
    const puzzles = taken()?.map(({ puzzle }) => ({ ...puzzle, author: puzzle.author || author }));
    if (puzzles) return puzzles;
    const dealt = [];
    while (dealt.length < count.valueAsNumber) {
      dealt.push((await ask("deal", { level: Number(level.value) }, { signal })).puzzle);
    }
    return dealt;
  }

  source.addEventListener("change", choose);
  for (const field of [first, count]) field.addEventListener("input", warn);
  choose();
  const pair = h("div", { class: "pair" }, firstField, labelled(t("Number of puzzles"), count));
  return {
    fields: [labelled(t("Boards"), source), levelField, pair, doubt],
    take,
  };
}

/** Those that were hosted or played in this browser. */
function earlier() {
  const links = allKept().map(({ code, title, secret }) => {
    const href = secret ? `#/host/${code}` : `#/contest/${code}`;
    return h("li", {}, button({ label: title || t("Contest"), href }, "row"));
  });
  const list = h("ul", { class: "earlier-contests" }, ...links);
  return h("section", { class: "shelf" }, h("h2", {}, t("Your contests")), list);
}
