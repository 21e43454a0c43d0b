// Reviews that came in a link, #/review/1/…. Nothing of them is saved.

/** @import {Received} from "../../saves/sent/links.js" */
/** @import {Review} from "../../saves/solves/reviews.js" */
import { h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { moreButton } from "../../play/header.js";
import { askBeforeSeeing } from "../../ranked/seeing.js";
import { reviewScreen } from "../../review/screen.js";
import { boardId } from "../../saves/games.js";
import { linkText } from "../../saves/link-text.js";
import { titleOf } from "../../saves/opened-boards.js";
import { addressOf, damaged, readSent } from "../../saves/sent/links.js";
import { solveWith } from "../../saves/solves/solves.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { labelled } from "../../shell/fields.js";
import { ICONS } from "../../shell/icons.js";
import { comparison } from "./comparison.js";

/** The boards that have turned out to have one answer. @type {Set<string>} */
const proved = new Set();

/**
 * It has the id of no solve, so the coach notes nothing of it.
 * @type {(sent: Received) => Review}
 */
const reviewFrom = ({ puzzle, moves, seconds, help, isAnswer }) => ({
  ...solveWith({ id: "" }),
  ...{ puzzle, moves, seconds, help, unique: isAnswer || proved.has(boardId(puzzle)), review: "" },
});

/** @param {AbortSignal} signal */
export async function sentPage(signal) {
  const all = readSent(location.hash);
  if (!all.length) throw damaged();
  addressOf(all); // Refuses those that do not go together.
  const [{ puzzle }] = all;
  const question = await askBeforeSeeing(puzzle, signal);
  if (question) return question;
  const up = { label: t("Back to Open"), href: "#/open" };
  const commands = [
    { label: t("Add a review"), icon: ICONS.fresh, run: () => askForMore(all) },
    { label: t("Play this board"), icon: ICONS.play, href: `#/board/${linkText(puzzle)}` },
  ];
  if (all.length > 1) {
    const solvers = all.map((one) => ({ solve: reviewFrom(one), href: addressOf([one]) }));
    return comparison(solvers, { up, commands }, signal);
  }
  const name = titleOf({ puzzle });
  const onUnique = () => void proved.add(boardId(puzzle));
  const action = moreButton(name, () => commands);
  return reviewScreen(
    reviewFrom(all[0]),
    { name, eyebrow: t("A shared review"), up, action, onUnique },
    signal,
  );
}

/** @param {Received[]} shown */
function askForMore(shown) {
  const field = h("textarea", { class: "field", rows: 3, spellcheck: "false", autofocus: true });
  function run() {
    if (!readSent(field.value).length) throw new Refusal(t("Paste a link to a review first."));
    const address = addressOf(readSent(`${addressOf(shown)} ${field.value}`));
    if (address === addressOf(shown)) throw new Refusal(t("That review is here already."));
    location.hash = address;
  }
  openDialog(
    t("Add a review"),
    h("p", { class: "soft" }, t("Several reviews of one board show where its solvers stalled.")),
    h("div", { class: "form" }, labelled(t("Links to reviews"), field)),
    h("div", { class: "actions" }, button({ label: t("Compare"), run }, "primary")),
  );
}
