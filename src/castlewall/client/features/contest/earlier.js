// The contests that were hosted or played in this browser.

import { h } from "../../platform/dom.js";
import { language, t } from "../../platform/words.js";
import { allKept } from "../../saves/contests.js";
import { button } from "../../shell/controls.js";

const MOMENTS = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export function earlier() {
  const links = allKept().map(({ code, title, secret, opened, made = opened }) => {
    const href = secret ? `#/host/${code}` : `#/contest/${code}`;
    const role = secret ? t("You are the host") : t("You are a player");
    const link = button({ label: title || t("Contest"), href }, "row");
    link.lastElementChild?.append(" ", h("small", {}, `${MOMENTS.format(made)} · ${role}`));
    return h("li", {}, link);
  });
  const list = h("ul", { class: "earlier-contests" }, ...links);
  return (
    links.length > 0 && h("section", { class: "shelf" }, h("h2", {}, t("Your contests")), list)
  );
}
