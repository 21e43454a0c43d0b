// The finish: what stands beside a won board.

/** @import {Child} from "../platform/dom.js" */
/** @import {Command} from "../shell/types.js" */
/** @import {Next} from "../widgets/next.js" */
/** @import {Part, Play} from "./types.js" */
import { h, topDialog } from "../platform/dom.js";
import { isEmbed } from "../platform/host.js";
import { distinct, onChange } from "../platform/state.js";
import { sentences, t } from "../platform/words.js";
import { button } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { withScrollSign } from "../shell/scroll-sign.js";
import { fetchPath, isPathAwaited, nextCard } from "../widgets/next.js";
import { solvedWords } from "../widgets/solve-words.js";
import { timeWords } from "../widgets/time.js";

/** @typedef {Command | ((play: Play) => Command | false | undefined)} Offer */

const PACE = "M4 4v16h16M8 16h3v-4h4V7h5";

/**
 * @param {object} shown
 * @param {() => string | false} [shown.heading]
 * @param {() => Element} [shown.picture] Over the heading, where there is room.
 * @param {Part[]} shown.lines
 * @param {false} [shown.card] Without Next for you, as in an embed, the first action leads.
 * @param {() => Next | false | undefined} [shown.onward] What Next for you offers first.
 * @param {Offer[]} shown.actions
 * @returns {Part}
 */
export const finish =
  ({ heading, picture, lines, card, onward, actions }) =>
  (play) => {
    const { game } = play;
    const hasCard = card ?? !isEmbed;
    const offers = () =>
      actions
        .flatMap((action) => (typeof action === "function" ? action(play) : action) || [])
        .map((command, n) => button(command, hasCard ? "quiet" : n ? "" : "primary"));
    const content = () => [
      picture && h("div", { class: "reward" }, picture),
      h("h2", {}, () => heading?.() || t("The castle stands")),
      ...lines.map((line) => (typeof line === "function" ? () => line(play) : line)),
      hasCard && nextCard({ afterWin: true, onward }),
      h("div", { class: "actions" }, offers),
    ];
    const element = h(
      "section",
      { class: "finish", "aria-label": t("Solved"), hidden: () => !game.isWon() },
      () => game.isWon() && content(),
    );
    const primary = () =>
      /** @type {HTMLElement | null} */ (
        element.querySelector(":is(.next, .finish > .actions) > .primary")
      );
    /** What had the focus at a win whose offer had yet to come. @type {Element | null} */
    let waiting = null;
    onChange(game.lastWin, () => {
      waiting = primary() ? null : document.activeElement;
      if (!topDialog()) primary()?.focus();
    });
    onChange(
      isPathAwaited,
      () => waiting === document.activeElement && !topDialog() && primary()?.focus(),
    );
    // So that it is there by the win.
    if (hasCard) onChange(game.lastMove, fetchPath);
    return withScrollSign(element);
  };

/** @param {Child} words */
export const line = (words) => h("p", {}, words);

/** @param {Play} play */
export function timeAndHelp({ game }) {
  if (!distinct(() => Boolean(game.kept.solve()))) return line(t("This wall came with the board."));
  const { seconds, help, beaten } = game.solve();
  const best = beaten && t("A personal best, down from {time}.", { time: timeWords(beaten) });
  return line(sentences(solvedWords(timeWords(seconds), help), best));
}

/** For a page with no clock. @param {Play} play */
export const helpUsed = ({ game }) => line(solvedWords("", game.solve().help));

/** @param {Play} play */
export const replay = ({ game }) => ({ label: t("Replay"), icon: ICONS.again, run: game.replay });

/** @param {Command} up where the review leads back to */
export const review = (up) => (/** @type {Play} */ play) => {
  const id = play.game.solve().review;
  const href = `#/review/${id}?from=${up.href?.slice("#/".length) ?? ""}`;
  return Boolean(id) && { label: t("Review"), icon: PACE, href };
};
