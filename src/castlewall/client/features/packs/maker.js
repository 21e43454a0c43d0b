// Making a pack: its words, and its boards in order. Every change is saved at once.

/** @import {Pack, PackBoard} from "../../play/packs.js" */
/** @import {Page} from "../../shell/types.js" */
import { picture } from "../../board/picture.js";
import { fill, h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { sentences, t, tn } from "../../platform/words.js";
import { titleOf, VERDICTS } from "../../play/opened-boards.js";
import { doubtfulBoards, doubtWords, idOf, MOST_BOARDS, packAt } from "../../play/packs.js";
import { button, enable } from "../../shell/controls.js";
import { labelled } from "../../shell/fields.js";
import { ICONS } from "../../shell/icons.js";
import { tellSideEffect } from "../../shell/notices.js";
import { addDealt, addDrafts, addLinks } from "./adding.js";
import { sharePack } from "./share.js";
import { whenSeen } from "./when-seen.js";

/** @type {Pack} */
const BLANK = { title: "", author: "", about: "", boards: [], own: true, kept: 0 };
const [EARLIER, LATER] = ["M5 15l7-7 7 7", "M5 9l7 7 7-7"];

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @type {(id: string, signal: AbortSignal) => Page} */
export function maker(id, signal) {
  const stored = packAt(id);
  const read = () => stored.read() ?? BLANK;
  /** @param {Partial<Pack>} changes */
  const save = (changes) =>
    stored.update((pack = BLANK) => ({ ...pack, ...changes, kept: Date.now() }));
  const [heading, list] = [h("h2", { tabindex: -1 }), h("ol", { class: "pack-order" })];
  const [news, doubt] = [
    h("div", { role: "status" }),
    h("p", { class: "refusal", role: "status" }),
  ];
  const ending = h(
    "div",
    { class: "actions" },
    button(
      { label: t("Share"), icon: ICONS.share, run: () => sharePack(read(), signal) },
      "primary",
    ),
    button({ label: t("See it as a player"), href: `#/packs/${id}` }),
  );
  const words = {
    title: h("input", { class: "field", maxlength: 80, dir: "auto" }),
    author: h("input", { class: "field", maxlength: 80, dir: "auto" }),
    about: h("textarea", { class: "field", maxlength: 500, rows: 2, dir: "auto" }),
  };
  const named = /** @type {[keyof typeof words, HTMLInputElement][]} */ (Object.entries(words));
  for (const [name, field] of named) field.oninput = () => save({ [name]: field.value });

  function draw() {
    const pack = read();
    for (const [name, field] of named) if (field.value !== pack[name]) field.value = pack[name];
    heading.textContent = tn("{count} board", "{count} boards", pack.boards.length);
    doubt.textContent = doubtWords(doubtfulBoards(pack.boards));
    ending.hidden = !pack.boards.length;
    fill(list, ...pack.boards.map(row));
  }

  /** @param {PackBoard[]} boards */
  function setBoards(boards) {
    save({ boards });
    draw();
  }

  /** @type {(row: number, nth: number) => void} */
  const focusButton = (row, nth) =>
    (list.children[row]?.querySelectorAll("button")[nth] ?? heading).focus();

  /** @param {number} from @param {number} to */
  function move(from, to) {
    const { boards } = read();
    setBoards(boards.toSpliced(from, 1).toSpliced(to, 0, boards[from]));
    focusButton(to, Number(to > from));
  }

  /** @param {number} index */
  function remove(index) {
    const { boards } = read();
    setBoards(boards.toSpliced(index, 1));
    focusButton(Math.min(index, boards.length - 2), 2);
    tellSideEffect(t("Board {number} is taken out.", { number: index + 1 }), () =>
      setBoards(read().boards.toSpliced(index, 0, boards[index])),
    );
  }

  /** @type {(board: PackBoard, index: number, all: PackBoard[]) => HTMLElement} */
  function row({ puzzle, verdict }, index, all) {
    const number = index + 1;
    const [earlier, later, out] = [
      {
        label: t("Move board {number} up", { number }),
        icon: EARLIER,
        run: () => move(index, index - 1),
      },
      {
        label: t("Move board {number} down", { number }),
        icon: LATER,
        run: () => move(index, number),
      },
      {
        label: t("Take board {number} out", { number }),
        icon: ICONS.close,
        run: () => remove(index),
      },
    ].map((command) => button(command, "bare quiet"));
    enable(earlier, index > 0);
    enable(later, number < all.length);
    return h(
      "li",
      { class: "card" },
      whenSeen(() => picture(puzzle, { judge: false })),
      h(
        "div",
        {},
        h("b", { dir: "auto" }, `${number}. ${titleOf({ puzzle })}`),
        verdict !== "unique" && h("small", { class: "doubt" }, VERDICTS[verdict]),
      ),
      h("div", { class: "moves" }, earlier, later, out),
    );
  }

  /** @type {import("./adding.js").Target} */
  const target = {
    signal,
    boards: () => read().boards,
    add(more, notes = []) {
      const { boards } = read();
      const known = new Set(boards.map(idOf));
      const fresh = more.filter((board) => !known.has(idOf(board)) && known.add(idOf(board)));
      const [room, again] = [MOST_BOARDS - boards.length, more.length - fresh.length];
      if (fresh.length > room) {
        throw new Refusal(
          t("A pack holds {most} boards, so there is room for {room} more.", {
            most: MOST_BOARDS,
            room,
          }),
        );
      }
      setBoards([...boards, ...fresh]);
      const lines = [
        tn("{count} board is added.", "{count} boards are added.", fresh.length),
        again && tn("{count} was in the pack already.", "{count} were in the pack already.", again),
        ...notes,
      ];
      fill(news, h("small", {}, sentences(...lines)));
    },
  };

  draw();
  stored.watch(draw, signal);
  const element = h(
    "div",
    { class: "page narrow pack" },
    h("h1", {}, t("Make a pack")),
    h(
      "div",
      { class: "card form" },
      labelled(t("Title"), words.title),
      labelled(t("Author"), words.author),
      labelled(t("A few words for the solver"), words.about),
      h(
        "div",
        { class: "actions" },
        button({ label: t("Add drafts"), icon: ICONS.pen, run: () => addDrafts(target) }),
        button({ label: t("Add links"), icon: ICONS.folder, run: () => addLinks(target) }),
        button({ label: t("Add new boards"), icon: ICONS.fresh, run: () => addDealt(target) }),
      ),
      news,
    ),
    h("section", {}, h("header", {}, heading, ending), doubt, list),
  );
  return { title: t("Make a pack"), element };
}
