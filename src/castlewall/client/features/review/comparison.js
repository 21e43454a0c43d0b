// Several solvers' reviews of one board together, by the places at which they stalled.

/** @import {Review} from "../../saves/solves/reviews.js" */
/** @import {Command} from "../../shell/types.js" */
/** @import {Place} from "./places.js" */
import { EMPTY } from "../../board/timeline.js";
import { tell, tellSteps } from "../../coach/panel.js";
import { study } from "../../coach/study.js";
import { h } from "../../platform/dom.js";
import { listed, sentences, t } from "../../platform/words.js";
import { back, namesOf } from "../../play/header.js";
import { createLayout } from "../../play/layout.js";
import { pinnedRow, stallMoment } from "../../review/moments.js";
import { titleOf } from "../../saves/opened-boards.js";
import { timelineOf } from "../../saves/solves/moves.js";
import { paceOf } from "../../saves/solves/pace.js";
import { button } from "../../shell/controls.js";
import { waitFor } from "../../shell/waiting.js";
import { createPanel } from "../../widgets/panel.js";
import { solvedWords } from "../../widgets/solve-words.js";
import { timeWords } from "../../widgets/time.js";
import { stallPlaces } from "./places.js";

/** @param {number} solver from 0 */
const solverName = (solver) => t("Solver {number}", { number: solver + 1 });

/**
 * @param {{solve: Review, href: string}[]} solvers @param {{up: Command, commands: Command[]}} _
 * @param {AbortSignal} signal
 */
export function comparison(solvers, { up, commands }, signal) {
  const [{ puzzle }, total] = [solvers[0].solve, solvers.length];
  const places = stallPlaces(solvers.map(({ solve }) => paceOf(solve)));
  const { board, show } = createLayout({ puzzle, readOnly: true, shortcuts: false }, signal);
  const panel = createPanel(signal);
  const screen = { board, showPanel: panel.show };

  /** @param {Place} place */
  const titleAt = ({ solvers: { length: count } }) =>
    count === total
      ? t("All {total} stalled", { total })
      : t("{count} of {total} stalled", { count, total });

  /** Of a place that was shown. @param {number} n */
  function leave(n) {
    if (panel.isShown()) return;
    board.set({ timeline: EMPTY, highlight: null, rulers: false });
    rows[n].querySelector("button")?.focus();
  }

  /** The board is as the longest stall left it. @param {Place} place @param {number} n */
  function showPlace(place, n) {
    const [{ solver, wait }] = place.stalls;
    const { solve } = solvers[solver];
    const [title, onClose] = [titleAt(place), () => leave(n)];
    const times = place.solvers.map((solver) => {
      const own = place.stalls.filter((stall) => stall.solver === solver);
      const seconds = own.reduce((sum, { wait }) => sum + wait.seconds, 0);
      return `${solverName(solver)} (${timeWords(seconds)})`;
    });
    const text = sentences(
      t("Stalled here: {solvers}.", { solvers: listed(times) }),
      t("The lit wall is what they drew next."),
    );
    /** The coach itself refuses a board without one answer. */
    async function askCoach() {
      const stalls = await waitFor(t("The coach is thinking"), signal, (signal) =>
        study({ ...solve, unique: true }, [wait], signal),
      );
      const { text, highlight, steps = [] } = stallMoment(wait, 0, { stalls });
      const why = { label: t("Show me"), run: () => tellSteps(screen, steps, onClose) };
      tell(screen, { title, text, highlight, offers: steps.length ? [why] : [], onClose });
    }
    board.set({ timeline: timelineOf(solve.moves, wait.at) });
    const highlight = { links: place.stalls.flatMap(({ links }) => links) };
    const offers = [{ label: t("Which technique?"), run: askCoach }];
    tell(screen, { title, text, highlight, offers, onClose });
  }

  const rows = places.map((place, n) => {
    const finding = t("{time} in all", { time: timeWords(place.seconds) });
    const moment = { pin: `${n + 1}`, title: titleAt(place), finding };
    return pinnedRow(moment, () => showPlace(place, n));
  });
  const each = solvers.map(({ solve, href }, n) => {
    const row = button({ label: solverName(n), href }, "row");
    row.lastElementChild?.append(
      " ",
      h("small", {}, solvedWords(timeWords(solve.seconds), solve.help)),
    );
    return h("li", {}, row);
  });
  const overview = h(
    "div",
    { class: "overview" },
    rows.length ? h("ol", {}, ...rows) : h("p", {}, t("Nobody stalled.")),
    h("ol", {}, ...each),
  );
  const name = titleOf({ puzzle });
  const element = show({
    look: () => "review",
    header: [back(up), namesOf(t("{total} reviews", { total }), name)],
    side: [() => (panel.isShown() ? panel.element : h("div", { class: "panel" }, overview))],
    tools: commands.map((command) => button(command, "tool")),
  });
  return { title: t("Review: {name}", { name }), element };
}
