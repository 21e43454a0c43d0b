// Says whether the game is ready for play with no network.

import { h } from "../../platform/dom.js";
import { hasEngineFiles } from "../../platform/host.js";
import { keepEngine, readiness } from "../../platform/keeping.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";

const WORDS = {
  storing: t("Not ready yet. The game is being stored in this browser."),
  "no-engine": t("Partly ready. Hints, the coach and new boards need the puzzle engine too."),
  ready: hasEngineFiles
    ? t("Ready. The game plays with no network.")
    : t("Ready for the atlas, begun boards and a few new ones. The rest needs the server."),
  refused: t("Not possible. This browser does not store the game from this address."),
};

export function offlineStatus() {
  const fetchIt = button({ label: t("Store the puzzle engine"), run: () => void keepEngine() });
  return [
    h("h3", {}, t("Offline play")),
    h("small", { role: "status" }, () => WORDS[readiness.get()]),
    h("div", { class: "actions", hidden: () => readiness.get() !== "no-engine" }, fetchIt),
  ];
}
