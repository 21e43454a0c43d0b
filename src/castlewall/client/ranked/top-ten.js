// The ten best times of a chart or a daily board, and the player's own place.

/** @import {ChartRecord} from "./records.js" */
import { fill, h } from "../platform/dom.js";
import { askServer } from "../platform/server.js";
import { t, tn } from "../platform/words.js";
import { causeOf } from "../saves/attempts.js";
import { openDialog } from "../shell/dialog.js";
import { nameForm } from "./name-form.js";
import { exactTime, holder, whyUnranked } from "./words.js";

/**
 * @typedef {ChartRecord & {place: number}} Placed
 * @typedef {{times: Placed[], count: number}} TopTen The player's own time is last if it is slower.
 * @typedef {{signal: AbortSignal, onNamed?: () => unknown}} Around The page that it opens over.
 */

export const CROWN = "M4 18h16l1-11-5 4-4-7-4 7-5-4z";

/** The command that shows it. @param {string} id @param {string} title @param {Around} page */
export const topTen = (id, title, page) => ({
  label: t("Top ten"),
  icon: CROWN,
  run: () => show(id, title, page),
});

/** @param {string} id @param {string} title @param {Around} page */
async function show(id, title, { signal, onNamed }) {
  /** @type {TopTen} */
  const { times, count } = await askServer(`app/charts/${id}/top`, { signal });
  const own = times.find(({ yours }) => yours);
  const list = h("div", { class: "top-ten" });

  /** @param {string} name */
  function named(name) {
    if (own) own.name = name;
    draw();
    dialog.querySelector("button")?.focus();
    // The page behind shows only the record's name, and drawing it anew would close this.
    if (own?.place === 1) dialog.addEventListener("close", () => signal.aborted || onNamed?.());
  }

  const draw = () =>
    fill(
      list,
      h("p", {}, own ? placeWords(own.place, count) : whyUnranked(causeOf(id))),
      own &&
        !own.name &&
        nameForm(named, own.place > 1 ? t("Your name for the top ten") : undefined),
      count ? table(title, times) : h("p", {}, t("Nobody has set a record yet.")),
    );
  draw();
  const dialog = openDialog(t("Top ten"), list);
}

/** @param {number} place @param {number} count */
const placeWords = (place, count) =>
  tn("Your place: {place} of {count} player.", "Your place: {place} of {count} players.", count, {
    place,
  });

/** @param {string} title @param {Placed[]} times */
function table(title, times) {
  const heads = [t("Place"), t("Player"), t("Time")].map((each) => h("th", { scope: "col" }, each));
  const rows = times.map((time, n) =>
    h(
      "tr",
      { class: time.place > n + 1 && "apart", "aria-current": time.yours && "true" },
      h("td", {}, `${time.place}`),
      h("th", { scope: "row" }, holder(time)),
      h("td", {}, exactTime(time.milliseconds)),
    ),
  );
  return h(
    "table",
    // Ten long names can be taller than a phone, and a keyboard has to scroll them too.
    { tabindex: 0 },
    h("caption", {}, title),
    h("thead", {}, h("tr", {}, ...heads)),
    h("tbody", {}, ...rows),
  );
}
