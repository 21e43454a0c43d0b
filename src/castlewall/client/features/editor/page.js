// #/editor lists the drafts, #/editor/ID edits one, and #/editor/ID/test plays it.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { picture } from "../../board/picture.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { unlessAway } from "../../platform/server.js";
import { sentences, t, tn } from "../../platform/words.js";
import { finish, replay, timeAndHelp } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { usualHeader } from "../../play/header.js";
import { key, note } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { allDrafts, draftAt } from "../../saves/drafts.js";
import { passingGame } from "../../saves/games.js";
import { MEANINGS, titleOf } from "../../saves/opened-boards.js";
import { allPacks } from "../../saves/packs.js";
import { boardList } from "../../shell/board-list.js";
import { button } from "../../shell/controls.js";
import { filledIn, submitOnEnter } from "../../shell/fields.js";
import { editCopy } from "../../widgets/edit-copy.js";
import { packList } from "../../widgets/pack-list.js";
import { openDraft } from "./current-draft.js";
import { sizeFields } from "./dialogs.js";
import { editorScreen } from "./screen.js";

const HOW = [
  t("Pick a cell, then press a colour, a digit or an arrow. “Blank” takes its number off."),
  t(
    "Tap the cell again to go through the colours, swipe from it to point its arrow, and hold " +
      "it or right click to erase it.",
  ),
  t("Or draw the answer with “Loop”, lock the clues that must stay, and press “Finish it”."),
];

/** @param {PageContext} context */
export function page({ parts: [id, mode], signal }) {
  if (!id) return drafts();
  const draft = draftAt(id).read();
  if (!draft) throw new Refusal(t("This browser does not have that draft."));
  if (mode === "test") return testPlay(id, draft.puzzle, signal);
  return editorScreen(openDraft(id, draft, signal), signal);
}

function drafts() {
  const size = sizeFields({ width: 8, height: 8 });
  const run = () => filledIn(form) && editCopy({ ...size.take(), clues: [] });
  const start = button({ label: t("New draft"), run }, "primary");
  /** @type {HTMLElement} */
  const form = h(
    "div",
    { class: "card form" },
    size.element,
    h(
      "div",
      { class: "actions" },
      start,
      button({ label: t("Edit a link or file"), href: "#/open/edit" }),
      button({ label: t("Make a pack"), href: "#/packs/new" }),
    ),
    h("small", {}, sentences(...HOW)),
  );
  const entries = allDrafts().map(({ id, puzzle, walls }) => ({
    title: titleOf({ puzzle }),
    facts: [
      puzzle.author && t("by {author}", { author: puzzle.author }),
      tn("{count} clue", "{count} clues", puzzle.clues.length),
    ],
    picture: picture(puzzle, { marks: { walls }, judge: false }),
    href: `#/editor/${id}`,
    forget: () => draftAt(id).remove(),
  }));
  const element = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, t("Set a puzzle")),
    h(
      "p",
      { class: "soft" },
      t("The engine counts the answers and rates your board after every edit."),
    ),
    submitOnEnter(form, start),
    boardList(t("Your drafts"), entries),
    packList(
      t("Your packs"),
      allPacks().filter(({ own }) => own),
    ),
  );
  return { title: t("Editor"), element };
}

/** @param {string} id @param {Puzzle} puzzle @param {AbortSignal} signal */
async function testPlay(id, puzzle, signal) {
  /** @type {import("./findings.js").Analysis | null} */
  const found = await unlessAway(ask("analyse", { puzzle, seconds: 4 }, { signal }));
  const verdict = found?.verdict ?? "unknown";
  const up = { label: t("Back to the editor"), href: `#/editor/${id}` };
  const game = createGame(passingGame({ puzzle, verdict, solution: found?.solution }), signal);
  const uncounted = t("The answers were not counted. Any loop that keeps the rules wins.");
  return screen(game, signal, {
    title: titleOf({ puzzle }),
    header: usualHeader(up, t("Test-play")),
    notes: [note(found ? MEANINGS[verdict] : uncounted), key],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: finish({ lines: [timeAndHelp], actions: [up, replay] }),
  });
}
