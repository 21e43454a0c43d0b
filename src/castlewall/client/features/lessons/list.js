// Every technique, in the order in which they are best learnt.

/** @import {Technique} from "../../coach/techniques.js" */

import { TECHNIQUES } from "../../coach/techniques.js";
import { h } from "../../platform/dom.js";
import { t, tn } from "../../platform/words.js";
import { drillsDone } from "../../saves/learnt.js";
import { button } from "../../shell/controls.js";
import { ICONS, icon } from "../../shell/icons.js";

const TIERS = {
  direct: [t("First steps"), t("All that levels 1 to 3 need.")],
  bottleneck: [t("Seeing the whole wall"), t("For levels 4 and 5.")],
  "what-if": [
    t("Patterns and what-ifs"),
    t("For levels 6 to 8. Each pattern saves you a what-if."),
  ],
  expert: [t("Last resorts"), t("For championship puzzles.")],
};

export function page() {
  const sections = Object.entries(TIERS).map(([tier, [heading, use]]) => {
    const cards = TECHNIQUES.filter((each) => each.tier === tier).map(card);
    return h(
      "section",
      {},
      h("h2", {}, heading),
      h("small", {}, use),
      h("ol", { class: "lessons" }, ...cards),
    );
  });
  const element = h(
    "div",
    { class: "page" },
    h("h1", {}, t("Lessons")),
    h(
      "p",
      { class: "soft" },
      t("One short board for each technique, and then as many fresh drills as you like."),
    ),
    ...sections,
  );
  return { title: t("Lessons"), element };
}

/** @param {Technique} technique */
function card({ id, name, idea }) {
  const drills = drillsDone(id);
  const done =
    drills !== undefined &&
    h(
      "small",
      { class: "learnt" },
      icon(ICONS.tick),
      drills
        ? tn("Learnt, with {count} drill", "Learnt, with {count} drills", drills)
        : t("Learnt"),
    );
  const drill = button({ label: t("Drill"), href: `#/lesson/${id}/drill` });
  drill.ariaLabel = t("Drill: {technique}", { technique: name });
  return h(
    "li",
    {},
    h(
      "a",
      { class: "card", href: `#/lesson/${id}` },
      h("h3", {}, name),
      h("small", {}, idea),
      done,
    ),
    drill,
  );
}
