// The keypad as a setter has it: with symmetry, locks and a loop of their own.

/** @import {Board, Clue, Direction} from "../../board/types.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
/** @import {Say} from "./screen.js" */
import { t, tn } from "../../platform/words.js";
import { ICONS } from "../../shell/icons.js";
import { createKeypad } from "../../widgets/keypad.js";
import { tellOfLoss } from "./current-draft.js";
import { among, loopCount, partnersOf, withClue, withLockToggled, withoutClues } from "./edits.js";
import { placesWords } from "./findings.js";

const WALL_ICON = "M5 5h9v6h5v8H5z";

/** @param {CurrentDraft} current @param {Board} board @param {Say} say */
export function settersKeypad(current, board, say) {
  const partners = () => partnersOf(current.draft.puzzle, board.cursor, current.symmetry);

  /** @param {Omit<Clue, "cell">} wanted */
  function put(wanted) {
    const before = current.draft;
    current.change(withClue(before, board.cursor, wanted, partners()));
    const links = before.walls.filter((link) => !current.draft.walls.includes(link));
    if (!links.length) return;
    const words = tn(
      "That rubbed out {count} link of your loop.",
      "That rubbed out {count} links of your loop.",
      links.length,
    );
    tellOfLoss(current, before, words);
    say("", { links });
  }

  function erase() {
    const spared = partners().filter((cell) => among(current.draft.locked, cell));
    const gone = partners().filter((cell) => !among(spared, cell));
    current.change(withoutClues(current.draft, [board.cursor, ...gone]));
    if (!spared.length) return;
    const words = tn(
      "The matching clue at {places} is locked, so it stays.",
      "The matching clues at {places} are locked, so they stay.",
      spared.length,
      { places: placesWords(spared) },
    );
    say(words, { cells: spared });
  }

  function toggleDrawing() {
    const on = loop.ariaPressed !== "true";
    loop.ariaPressed = `${on}`;
    setDrawing(on);
    say(on ? t("Drag, or hold Shift and use the arrows, to draw the loop.") : "");
  }

  const lock = () => current.change(withLockToggled(current.draft, board.cursor));
  const count = (/** @type {Direction} */ way) => loopCount(current.draft, board.cursor, way);
  const { undo, redo } = current;
  const target = { puzzle: () => current.draft.puzzle, put, erase, count, undo, redo };
  const { element, ownKeys, setDrawing } = createKeypad(board, target, [
    ["l", { label: t("Lock"), icon: ICONS.lock, run: lock }],
    ["d", { label: t("Loop"), icon: WALL_ICON, run: toggleDrawing }],
  ]);
  const loop = Object.assign(ownKeys[1], { ariaPressed: "false" });
  return element;
}
