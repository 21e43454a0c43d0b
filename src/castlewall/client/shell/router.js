/** Shows the page that the address names. */

import { isAllSaved } from "../platform/browser-storage.js";
import { checkLine, ServerGone, Silence } from "../platform/deadline.js";
import { fill, h, topDialog } from "../platform/dom.js";
import { load, UNNOTICED_MS } from "../platform/load.js";
import { Cancelled, Refusal, Setback } from "../platform/refusal.js";
import { retrying, SHORT_DROP } from "../platform/retry.js";
import { isAbort, nextPageSignal } from "../platform/signals.js";
import { state } from "../platform/state.js";
import { t } from "../platform/words.js";
/** @import {Page, Route, PageContext} from "./types.js" */
import { button } from "./controls.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Route[]} */
let table = [];
let address = location.hash;
/** @type {(() => boolean | Promise<boolean>) | undefined} */
let mayLeave;

export const shownAddress = state("#/");
/** The page of the menu that the one in view belongs to. */
export const listedPage = state(/** @type {string | undefined} */ (undefined));

/** @param {Route[]} routes */
export function startRouter(routes) {
  table = routes;
  let asking = false;
  addEventListener("hashchange", async () => {
    // One answer serves for however many presses of Back.
    if (asking) return;
    asking = true;
    const leaves = await mayLeavePage().finally(() => {
      asking = false;
    });
    if (leaves) refresh();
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
  const signal = nextPageSignal();
  address = location.hash;
  mayLeave = undefined;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [name, ...parts] = address.replace(/^#\/?/, "").split("?")[0].split("/");
  const route = table.find((entry) => entry.name === name);
  main.inert = true;
  const loaded = sayLoading(signal);
  const page = await build(route, parts, signal).finally(loaded);
  if (signal.aborted || !page) return;
  shownAddress.set(address);
  document.title = [page.title, t("Castle Wall")].filter(Boolean).join(" · ");
  listedPage.set(page.under ?? route?.under ?? route?.name);
  fill(main, page.element).inert = false;
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  page.shown?.();
  dispatchEvent(new Event("pageshown"));
}

/** Back to the page before. */
function giveUp() {
  const before = shownAddress.get();
  history.replaceState(null, "", before === address ? "#/" : before || "#/");
  refresh();
}

/** A page that is slow to come says so, and can be given up. @param {AbortSignal} signal */
function sayLoading(signal) {
  const cancel = button({ label: t("Cancel"), run: giveUp });
  const card = h("div", { class: "card loading", role: "status" }, t("Loading…"), cancel);
  const timer = setTimeout(() => document.body.append(card), UNNOTICED_MS);
  const end = () => {
    clearTimeout(timer);
    card.remove();
  };
  signal.addEventListener("abort", end);
  return end;
}

/** @param {Route | undefined} route @param {string[]} parts @param {AbortSignal} signal */
async function build(route, parts, signal) {
  /** @type {PageContext["guard"]} */
  const guard = (check) => {
    if (!signal.aborted) mayLeave = check;
  };
  try {
    if (!route) throw new Refusal(t("There is no page at this address."));
    const fetchPage = () => load(route.page(), ...route.styles);
    const { page } = await retrying(fetchPage, { ...SHORT_DROP, signal });
    return signal.aborted ? null : await page({ parts, signal, guard });
  } catch (error) {
    if (signal.aborted) return null;
    if (error instanceof Cancelled || isAbort(error)) {
      giveUp();
      return null;
    }
    if (!(error instanceof Refusal)) reportError(error);
    if (error instanceof ServerGone) comeBackWithLine(error, signal).catch(() => {});
    return deadEnd(error);
  }
}

/**
 * Only if the line is seen to be down, or a file that is missing would reload the page for ever.
 * @param {ServerGone} error @param {AbortSignal} signal
 */
async function comeBackWithLine(error, signal) {
  let tries = 0;
  await retrying(() => checkLine().finally(() => tries++), { signal });
  if (signal.aborted) return;
  if (tries > 1 && isAllSaved()) location.reload();
  else if (error instanceof Silence) refresh();
}

/** @param {unknown} error @returns {Page} */
function deadEnd(error) {
  const gone = error instanceof ServerGone;
  const title = gone ? t("No connection") : t("This page cannot be shown");
  // In an older browser a module that failed to load is tried again only by a fresh page.
  const run = gone ? () => location.reload() : error instanceof Setback && refresh;
  const retry = run && button({ label: t("Try again"), run }, "primary");
  const element = h(
    "section",
    { class: "page dead-end" },
    h("h1", {}, title),
    h("p", {}, error instanceof Refusal ? error.message : t("Something went wrong on this page.")),
    h("div", { class: "actions" }, button({ label: t("Back to Home"), href: "#/" }), retry),
  );
  return { title, element };
}
