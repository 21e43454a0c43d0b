// The review of a recent solve, at #/review/ID. After a win, ?from= names the page to go back to.
// In place of an id, which begins with a letter, there may be reviews that came in a link.

/** @import {PageContext} from "../../shell/types.js" */

import { load } from "../../platform/load.js";
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { reviewScreen } from "../../review/screen.js";
import { findGame } from "../../saves/games.js";
import { findReview, MOST_REVIEWS, noteUnique } from "../../saves/solves/reviews.js";
import { button } from "../../shell/controls.js";
import { ICONS } from "../../shell/icons.js";
import { dateWords, solveName } from "../../widgets/solve-names.js";

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  const id = parts.join("/");
  if (!/^[a-z]/.test(id))
    return (await load(import("./sent.js"), "shell/forms.css")).sentPage(signal);
  const solve = findReview(id);
  if (!solve) {
    throw new Refusal(
      t("This browser does not have that solve. It keeps the moves of up to {most} recent ones.", {
        most: MOST_REVIEWS,
      }),
    );
  }
  const from = location.hash.split("?from=")[1];
  const label = from === undefined ? t("Back to your statistics") : t("Leave the review");
  const run = async () =>
    (await load(import("../../share/work.js"), "share/share.css")).shareReview(solve);
  const [collection, board] = solve.id.split("/");
  const verdict = findGame(collection, board)?.now.verdict;
  const proved = () => noteUnique(solve.id);
  const frame = {
    name: solveName(id, solve.puzzle),
    eyebrow: `${t("Review")} · ${dateWords(solve.when)}`,
    up: { label, href: `#/${from ?? "stats"}` },
    action: button({ label: t("Share"), icon: ICONS.share, run }, "bare quiet"),
    onUnique: ["uncounted", "unique"].includes(verdict ?? "") ? proved : undefined,
  };
  return reviewScreen(solve, frame, signal);
}
