/** Shows the page that the address names. */

import { fill, h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { Refusal } from "../platform/refusal.js";
import { ServerGone } from "../platform/server.js";
/** @import {Page, Route, PageContext} from "./types.js" */
import { button } from "./controls.js";
import { topDialog } from "./notices.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Route[]} */
let table = [];
let stay = new AbortController();
let address = location.hash;
/** @type {(() => boolean | Promise<boolean>) | undefined} */
let mayLeave;

/** @param {Route[]} routes */
export function startRouter(routes) {
  table = routes;
  addEventListener("hashchange", async () => {
    if (await mayLeavePage()) refresh();
    else history.pushState(null, "", address);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented && !event.repeat && !topDialog())
      goBack();
  });
  refresh();
}

export const mayLeavePage = async () => mayLeave?.() ?? true;

/** Up to the list that this page came from, which it marks with `data-up`. */
export function goBack() {
  const up = /** @type {HTMLElement | null} */ (main.querySelector("[data-up]"));
  if (up) up.click();
  else if (!document.activeElement?.matches(".field")) location.hash = "#/";
}

/** Build the page for the address afresh. */
export async function refresh() {
  stay.abort();
  stay = new AbortController();
  const { signal } = stay;
  address = location.hash;
  mayLeave = undefined;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [name, ...parts] = address.replace(/^#\/?/, "").split("?")[0].split("/");
  const route = table.find((entry) => entry.name === name);
  main.inert = true;
  const page = await build(route, parts, signal);
  if (signal.aborted || !page) return;
  document.title = [page.title, "Castle Wall"].filter(Boolean).join(" · ");
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${route?.under ?? name}` ? "page" : null;
  }
  fill(main, page.element).inert = false;
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  page.shown?.();
}

/** @param {Route | undefined} route @param {string[]} parts @param {AbortSignal} signal */
async function build(route, parts, signal) {
  /** @type {PageContext["guard"]} */
  const guard = (check) => {
    if (!signal.aborted) mayLeave = check;
  };
  try {
    if (!route) throw new Refusal("There is no page at this address.");
    const { page } = await load(route.page(), ...route.styles);
    return signal.aborted ? null : await page({ parts, signal, guard });
  } catch (error) {
    if (signal.aborted) return null;
    if (!(error instanceof Refusal)) reportError(error);
    return deadEnd(error);
  }
}

/** @param {unknown} error @returns {Page} */
function deadEnd(error) {
  const gone = error instanceof ServerGone;
  const title = gone ? "The server is away" : "The gate is shut";
  // A module that failed to load is tried again only by a fresh page.
  const retry = gone && button({ label: "Try again", run: () => location.reload() }, "primary");
  const element = h(
    "section",
    { class: "page dead-end" },
    h("h1", {}, title),
    h("p", {}, error instanceof Refusal ? error.message : "Something went wrong on this page."),
    h("div", { class: "actions" }, button({ label: "To the levels", href: "#/" }), retry),
  );
  return { title, element };
}
