import { h } from "../../platform/dom.js";
import { t } from "../../platform/words.js";

export const about = () => [
  h(
    "p",
    {},
    t(
      "Palmer Mebane invented Castle Wall in 2009, and it has since appeared in puzzle " +
        "championships. This game’s code and boards are our own. It is free, and needs no " +
        "account.",
    ),
  ),
  h(
    "p",
    {},
    t(
      "The Japanese and German translations were made by a language model, and no native speaker " +
        "has checked them. To correct one or add another, see docs/translating.md in the game’s " +
        "source code.",
    ),
  ),
];
