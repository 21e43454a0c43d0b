// Asks about the draft after each edit, and shows only what was said of the latest.

import { fill, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { load } from "../../platform/load.js";
import { Refusal } from "../../platform/refusal.js";
/** @import {Highlight} from "../../board/types.js" */
/** @import {Rating} from "../../play/difficulty.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
/** @import {Analysis, Finding} from "./findings.js" */
import { anySignal } from "../../platform/signals.js";
import { t } from "../../platform/words.js";
import { rate } from "../../play/difficulty.js";
import { fingerprint } from "../../play/games.js";
import { button } from "../../shell/controls.js";
import { attempt } from "../../shell/notices.js";
import { findingsOf, techniquesWords, unknownWords, verdictWords } from "./findings.js";

const USUAL = ["deduction", "shared", "clash"];
/** A setter in full flow needs only the verdict. */
const PAUSE_MS = 200;
/** @type {Finding} */
const BARE = { name: t("Bare board"), text: t("Nothing is lit."), highlight: {} };

/**
 * @param {CurrentDraft} current
 * @param {Record<"onShow" | "onChoose", (highlight: Highlight) => void>} listeners
 * @param {AbortSignal} pageSignal
 */
export function createAnalysis(current, { onShow, onChoose }, pageSignal) {
  const verdict = h("p", { class: "verdict", role: "status" });
  const trouble = h("small", { role: "status" });
  const list = h("div", { class: "findings", role: "group", "aria-label": t("Analysis") });
  let [asking, asked] = [new AbortController(), ""];
  /** @type {Analysis | null} */
  let analysis = null;
  /** With the techniques by their names. @type {Rating | null} */
  let rating = null;
  /** The name of the finding that the setter last pressed. */
  let chosen = "";

  /** @param {string[]} parts @param {number} seconds */
  async function request(parts, seconds) {
    const signal = anySignal(asking.signal, pageSignal);
    signal.throwIfAborted();
    const told = await ask("analyse", { puzzle: current.draft.puzzle, parts, seconds }, { signal });
    signal.throwIfAborted();
    analysis = told;
    draw();
    if (parts.length && told.verdict === "unique" && !rating) await findRating(signal);
  }

  /** @param {AbortSignal} signal */
  async function findRating(signal) {
    const [found, { NAMES }] = await Promise.all([
      rate(current.draft.puzzle, signal),
      load(import("../../play/techniques.js")),
    ]);
    signal.throwIfAborted();
    rating = found && { ...found, techniques: found.techniques.map((rule) => NAMES[rule]) };
    draw();
  }

  async function analyse() {
    const { signal } = asking;
    try {
      await request([], 3);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      if (!signal.aborted) await request(USUAL, 5);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!analysis) verdict.textContent = t("Not checked");
      trouble.textContent = error.message;
      list.append(button({ label: t("Check again"), run: restart }));
    }
  }

  function restart() {
    asking.abort();
    [asking, analysis, rating] = [new AbortController(), null, null];
    draw();
    attempt(analyse);
  }

  async function findSpare() {
    asking.abort();
    asking = new AbortController();
    chosen = "";
    await request([...USUAL, "spare"], 20);
    list.querySelector("button")?.focus();
  }

  /** @param {Finding} finding @param {boolean} lit */
  function row({ name, text, highlight }, lit) {
    function run() {
      chosen = name;
      draw();
      onChoose(highlight);
    }
    const element = button({ label: name, run }, "row");
    element.append(h("small", {}, text));
    return Object.assign(element, { ariaPressed: `${lit}` });
  }

  function draw() {
    const findings = analysis ? [...findingsOf(analysis), BARE] : [];
    // A second answer comes before the links that all share, and would only flash by.
    const lit =
      findings.find(({ name }) => name === chosen) ??
      findings.find(({ highlight }) => !highlight.second);
    const more =
      analysis?.verdict === "unique" &&
      !analysis.spare &&
      button({ label: t("What could go?"), run: findSpare });
    const focused = [...list.children].findIndex((each) => each.matches(":focus"));
    fill(
      list,
      ...findings.map((finding) => row(finding, finding === lit)),
      more,
      rating && h("small", {}, techniquesWords(rating)),
      analysis?.unknown.length ? h("small", {}, unknownWords(analysis)) : null,
    );
    /** @type {HTMLElement | undefined} */ (list.children[focused])?.focus();
    verdict.textContent = analysis ? verdictWords(analysis, rating) : t("Checking…");
    trouble.textContent = "";
    verdict.dataset.verdict = analysis?.verdict ?? "";
    onShow(lit?.highlight ?? {});
  }

  current.follow(() => {
    const board = fingerprint(current.draft.puzzle);
    if (board === asked) return;
    asked = board;
    restart();
  });
  return { verdict, trouble, list };
}
