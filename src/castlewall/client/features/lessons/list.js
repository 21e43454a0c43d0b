// Every technique, in the order in which they are best learnt.

import { h, plural } from "../../platform/dom.js";
/** @import {Technique} from "../../play/coach/techniques.js" */
import { TECHNIQUES } from "../../play/coach/techniques.js";
import { ICONS, icon } from "../../shell/icons.js";
import { drillsDone } from "./progress.js";

const TIERS = {
  direct: ["First steps", "All that levels 1 to 3 need."],
  bottleneck: ["Seeing the whole wall", "For levels 4 and 5."],
  "what-if": ["Patterns and what-ifs", "For levels 6 to 8. Each pattern saves you a what-if."],
  expert: ["Last resorts", "For championship puzzles."],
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
    h("h1", {}, "Lessons"),
    h(
      "p",
      { class: "soft" },
      "One short board for each technique, and then as many fresh drills as you like.",
    ),
    ...sections,
  );
  return { title: "Lessons", element };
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
      drills ? `Learnt, with ${plural(drills, "drill")}` : "Learnt",
    );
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
  );
}
