// The editor's questions: a draft's size, its title, its symmetry, and how to finish it.

/** @import {Highlight} from "../../board/types.js" */
/** @import {Child} from "../../platform/dom.js" */
/** @import {Desk} from "./current-draft.js" */
/** @import {Symmetry} from "./edits.js" */
import { loopLinks } from "../../board/spots.js";
import { h, plural } from "../../platform/dom.js";
import { askServer } from "../../platform/server.js";
import { TIERS } from "../../play/recipe.js";
import { button, choice } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { filledIn, labelled, numberField } from "../../shell/fields.js";
import { attempt } from "../../shell/notices.js";
import { waitFor } from "../../shell/waiting.js";
import { resized, withPuzzle } from "./edits.js";

/** @type {(title: string, fields: Child[], yes: string, onSubmit: () => unknown) => void} */
function openForm(title, fields, yes, onSubmit) {
  function run() {
    if (!filledIn(form)) return;
    dialog.close();
    attempt(onSubmit);
  }
  const submit = button({ label: yes, run }, "primary");
  /** @type {HTMLElement} */
  const form = h("div", { class: "form" }, ...fields, h("div", { class: "actions" }, submit));
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.target === submit) return;
    event.preventDefault();
    run();
  });
  (form.querySelector("input.field") ?? submit).setAttribute("autofocus", "");
  const dialog = openDialog(title, form);
}

/** @param {{width: number, height: number}} size */
export function sizeFields({ width, height }) {
  const [across, down] = [width, height].map((side) => numberField(side, 1, 100));
  return {
    element: h("div", { class: "pair" }, labelled("Width", across), labelled("Height", down)),
    take: () => ({ width: across.valueAsNumber, height: down.valueAsNumber }),
  };
}

/** @param {Desk} desk @param {(words: string) => void} say */
export function askSize(desk, say) {
  const size = sizeFields(desk.draft.puzzle);
  let atTopLeft = false;
  const sides = [
    { value: "end", label: "Right, bottom" },
    { value: "start", label: "Left, top" },
  ];
  const where = choice("Add or cut at", sides, "end", (side) => {
    atTopLeft = side === "start";
  });
  openForm("Resize", [size.element, where.element], "Resize", () => {
    const { width, height } = size.take();
    const had = desk.draft.puzzle.clues.length;
    desk.change(resized(desk.draft, width, height, atTopLeft));
    const lost = had - desk.draft.puzzle.clues.length;
    if (lost) say(`That cut off ${plural(lost, "clue")}. Undo takes it back.`);
  });
}

/** @param {Desk} desk */
export function askNames(desk) {
  const { puzzle } = desk.draft;
  const [title, author] = [puzzle.title, puzzle.author].map((value) =>
    h("input", { class: "field", value, maxlength: 100, dir: "auto" }),
  );
  openForm("Title and author", [labelled("Title", title), labelled("Author", author)], "Save", () =>
    desk.change(withPuzzle(desk.draft, { title: title.value.trim(), author: author.value.trim() })),
  );
}

/** @param {Desk} desk */
export function askSymmetry({ memory }) {
  /** @type {{value: Symmetry, label: string}[]} */
  const kinds = [
    { value: "off", label: "Off" },
    { value: "turn", label: "Half turn" },
    { value: "mirror", label: "Mirror" },
  ];
  const kind = choice("Symmetry", kinds, memory.symmetry, (symmetry) =>
    Object.assign(memory, { symmetry }),
  );
  const note = h("small", {}, "Placing or erasing a clue does the same in the opposite cell.");
  openForm("Symmetric placing", [kind.element, note], "Done", () => {});
}

/** @param {Desk} desk @param {(words: string, highlight?: Highlight) => void} say @param {AbortSignal} pageSignal */
export function askFinish(desk, say, pageSignal) {
  const { puzzle, walls, locked } = desk.draft;
  const order = { tier: "bottleneck", keep: locked.length || walls.length ? "locked" : "all" };
  const tiers = choice(
    "Tier",
    [...TIERS, { value: "expert", label: "Expert" }],
    order.tier,
    (tier) => Object.assign(order, { tier }),
  );
  const kept = [
    { value: "locked", label: "Locked clues" },
    { value: "all", label: "Every clue" },
  ];
  const keep = choice("Keep", kept, order.keep, (keep) => Object.assign(order, { keep }));
  const loop = walls.length
    ? "Your loop becomes the answer."
    : "You have drawn no loop, so the engine draws one.";
  const text = h(
    "p",
    { class: "soft" },
    `${loop} It adds and trims clues until there is one answer. Undo takes it all back.`,
  );

  openForm(
    "Finish it for me",
    [text, tiers.element, puzzle.clues.length > 0 && keep.element],
    "Finish",
    async () => {
      const body = {
        puzzle,
        walls,
        tier: order.tier,
        locked: order.keep === "all" ? null : locked,
        seconds: 20,
      };
      const { board, obstacle } = await waitFor("Finishing your puzzle", pageSignal, (signal) =>
        askServer("app/finish", { body, signal }),
      );
      if (obstacle)
        return say(
          `It cannot be finished. ${obstacle.text}${obstacle.cause === "too-easy" ? " Try a lower tier." : ""}`,
          { contradiction: obstacle },
        );
      desk.change(withPuzzle(desk.draft, { clues: board.puzzle.clues }));
      say(
        `Finished, with ${plural(board.puzzle.clues.length, "clue")} and ${plural(loopLinks(board.solution).length, "link")} of wall.`,
      );
    },
  );
}
