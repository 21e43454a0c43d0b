// Making a pack: its words, and its boards in order. Every change is saved at once.

/** @import {Pack, PackBoard} from "../../saves/packs.js" */
/** @import {Page} from "../../shell/types.js" */
import { picture } from "../../board/picture.js";
import { fill, h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { catchUp, distinct, follow } from "../../platform/state.js";
import { sentences, t, tn } from "../../platform/words.js";
import { titleOf, VERDICTS } from "../../saves/opened-boards.js";
import {
  doubtfulBoards,
  doubtWords,
  findPack,
  MOST_BOARDS,
  packedId,
  savePack,
} from "../../saves/packs.js";
import { button } from "../../shell/controls.js";
import { labelled } from "../../shell/fields.js";
import { ICONS } from "../../shell/icons.js";
import { tellSideEffect } from "../../shell/notices.js";
import { waitFor } from "../../shell/waiting.js";
import { easiestFirst } from "../../widgets/easiest-first.js";
import { whenSeen } from "../../widgets/when-seen.js";
import { addDealt, addDrafts, addLinks } from "./adding.js";
import { sharePack } from "./share.js";

/** @type {Pack} */
const BLANK = { title: "", author: "", about: "", boards: [], own: true, kept: 0 };
const [EARLIER, LATER] = ["M5 15l7-7 7 7", "M5 9l7 7 7-7"];

/** @type {(board: PackBoard, old: PackBoard) => boolean} */
const isNewCopy = (board, old) =>
  Boolean(board.draft) && (board.draft === old.draft || packedId(board) === packedId(old));

/** @type {(id: string, signal: AbortSignal) => Page} */
export function maker(id, signal) {
  const read = () => findPack(id) ?? BLANK;
  /** @param {Partial<Pack>} changes */
  const save = (changes) => savePack(id, { ...read(), ...changes });
  const boards = () => distinct(() => read().boards);
  const heading = h("h2", { tabindex: -1 }, () =>
    tn("{count} board", "{count} boards", boards().length),
  );
  const list = h("ol", { class: "pack-order" }, () => boards().map(row));
  const news = h("div", { role: "status" });
  const doubt = h("p", { class: "refusal", role: "status" }, () =>
    doubtWords(doubtfulBoards(boards())),
  );
  const ending = h(
    "div",
    { class: "actions", hidden: () => !boards().length },
    button(
      { label: t("Share"), icon: ICONS.share, run: () => sharePack(read(), signal) },
      "primary",
    ),
    button({ label: t("See it as a player"), href: `#/packs/${id}` }),
    button({ label: t("Easiest first"), run: sortByEffort, enabled: () => boards().length > 1 }),
  );
  const words = {
    title: h("input", { class: "field", maxlength: 80, dir: "auto" }),
    author: h("input", { class: "field", maxlength: 80, dir: "auto" }),
    about: h("textarea", { class: "field", maxlength: 500, rows: 2, dir: "auto" }),
  };
  const named = /** @type {[keyof typeof words, HTMLInputElement][]} */ (Object.entries(words));
  for (const [name, field] of named) field.oninput = () => save({ [name]: field.value });

  follow(() => {
    for (const [name, field] of named) if (field.value !== read()[name]) field.value = read()[name];
  }, signal);

  /** @param {PackBoard[]} boards */
  function setBoards(boards) {
    save({ boards });
    catchUp();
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

  async function sortByEffort() {
    const sorted = await waitFor(t("Rating the boards"), signal, (signal) =>
      easiestFirst(read().boards, signal),
    );
    const before = read().boards;
    arrangeAs(sorted);
    tellSideEffect(t("The boards are in order, from the easiest."), () => arrangeAs(before));
  }

  /** A board that was added meanwhile goes to the end. @param {readonly PackBoard[]} order */
  function arrangeAs(order) {
    const places = new Map(order.map((board, place) => [packedId(board), place]));
    const placeOf = (/** @type {PackBoard} */ board) => places.get(packedId(board)) ?? order.length;
    setBoards(read().boards.toSorted((one, other) => placeOf(one) - placeOf(other)));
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
        enabled: () => index > 0,
      },
      {
        label: t("Move board {number} down", { number }),
        icon: LATER,
        run: () => move(index, number),
        enabled: () => number < all.length,
      },
      {
        label: t("Take board {number} out", { number }),
        icon: ICONS.close,
        run: () => remove(index),
      },
    ].map((command) => button(command, "bare quiet"));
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
      const before = read().boards;
      // A draft that is added again takes the place of its earlier copy.
      const boards = before.map((old) => more.find((board) => isNewCopy(board, old)) ?? old);
      const renewed = boards.filter((board, n) => board !== before[n]).length;
      const known = new Set(boards.map(packedId));
      const fresh = more.filter(
        (board) => !known.has(packedId(board)) && known.add(packedId(board)),
      );
      const [room, again] = [MOST_BOARDS - boards.length, more.length - fresh.length - renewed];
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
        renewed &&
          tn(
            "{count} board is brought up to date.",
            "{count} boards are brought up to date.",
            renewed,
          ),
        (fresh.length || !renewed) &&
          tn("{count} board is added.", "{count} boards are added.", fresh.length),
        again && tn("{count} was in the pack already.", "{count} were in the pack already.", again),
        ...notes,
      ];
      fill(news, h("small", {}, sentences(...lines)));
    },
  };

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
  return { title: t("Make a pack"), element, under: "editor" };
}
