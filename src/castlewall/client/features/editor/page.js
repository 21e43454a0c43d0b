// #/editor lists the drafts, #/editor/ID edits one, and #/editor/ID/test plays it.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { picture } from "../../board/picture.js";
import { h, plural } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { passingGame } from "../../play/games.js";
import { MEANINGS, titleOf } from "../../play/opened-boards.js";
import { playScreen } from "../../play/screen.js";
import { boardList } from "../../shell/board-list.js";
import { button } from "../../shell/controls.js";
import { filledIn } from "../../shell/fields.js";
import { ICONS } from "../../shell/icons.js";
import { createDesk } from "./current-draft.js";
import { sizeFields } from "./dialogs.js";
import { allDrafts, draftAt, editCopy } from "./drafts.js";
import { editorScreen } from "./screen.js";

const HOW = [
  "Pick a cell, then press a colour, a digit or an arrow. Blank takes its number off.",
  "Tap the cell again to go through the colours, swipe from it to aim it, and hold it or right click to erase it.",
  "Or draw a Loop, Lock the clues of your theme, and let Finish it do the rest.",
];

/** @param {PageContext} context */
export function page({ parts: [id, mode], signal }) {
  if (!id) return drafts();
  const draft = draftAt(id).read();
  if (!draft) throw new Refusal("This browser does not have that draft.");
  if (mode === "test") return testPlay(id, draft.puzzle, signal);
  return editorScreen(createDesk(id, draft, signal), signal);
}

function drafts() {
  const size = sizeFields({ width: 8, height: 8 });
  const run = () => filledIn(form) && editCopy({ ...size.take(), clues: [] });
  /** @type {HTMLElement} */
  const form = h(
    "div",
    { class: "card form" },
    size.element,
    h(
      "div",
      { class: "actions" },
      button({ label: "New draft", run }, "primary"),
      button({ label: "Edit a link or file", href: "#/open" }),
    ),
    h("small", {}, HOW.join(" ")),
  );
  const entries = allDrafts().map(({ id, puzzle, walls }) => ({
    title: titleOf({ puzzle }),
    facts: [puzzle.author && `by ${puzzle.author}`, plural(puzzle.clues.length, "clue")],
    picture: picture(puzzle, { marks: { walls }, judge: false }),
    href: `#/editor/${id}`,
    forget: () => draftAt(id).remove(),
  }));
  const element = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Set a puzzle"),
    h(
      "p",
      { class: "soft" },
      "The engine counts the answers and grades your board after every edit.",
    ),
    form,
    boardList("Your drafts", entries),
  );
  return { title: "Editor", element };
}

/** @param {string} id @param {Puzzle} puzzle @param {AbortSignal} signal */
async function testPlay(id, puzzle, signal) {
  /** @type {import("./findings.js").Analysis | null} */
  const found = await unlessAway(
    askServer("app/analyse", { body: { puzzle, seconds: 4 }, signal }),
  );
  const verdict = found?.verdict ?? "unknown";
  const up = { label: "Back to the editor", href: `#/editor/${id}` };
  return playScreen(
    passingGame({ puzzle, verdict, solution: found?.solution }),
    {
      title: titleOf({ puzzle }),
      eyebrow: "Test-play",
      note: MEANINGS[verdict],
      up,
      finish: ({ replay }) => ({
        actions: [up, { label: "Replay", icon: ICONS.again, run: replay }],
      }),
    },
    signal,
  );
}
