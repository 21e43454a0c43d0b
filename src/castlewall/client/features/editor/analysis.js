// Asks about the draft after each edit, and shows only what was said of the latest.

import { rate } from "../../coach/difficulty.js";
import { h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { load } from "../../platform/load.js";
import { Refusal } from "../../platform/refusal.js";
/** @import {Highlight} from "../../board/types.js" */
/** @import {Rating} from "../../saves/types.js" */
/** @import {CurrentDraft} from "./current-draft.js" */
/** @import {Analysis, Finding} from "./findings.js" */
import { anySignal } from "../../platform/signals.js";
import { catchUp, onChange, state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { boardId } from "../../saves/games.js";
import { button } from "../../shell/controls.js";
import { carryOut } from "../../shell/notices.js";
import { withScrollSign } from "../../shell/scroll-sign.js";
import { findingsOf, techniquesWords, unknownWords, verdictWords } from "./findings.js";

const USUAL = ["deduction", "shared", "clash"];
/** A setter in full flow needs only the verdict. */
const PAUSE_MS = 200;
/** @type {Finding} */
const BARE = { name: t("Bare board"), text: t("Nothing is lit."), highlight: {} };

/**
 * @typedef {object} Known
 * @property {Analysis} [analysis]
 * @property {Rating | null} [rating] With the techniques by their names.
 * @property {Finding[]} [outline]
 * @property {string} [refusal]
 */

/**
 * @param {CurrentDraft} current @param {(highlight: Highlight) => void} onChoose
 * @param {AbortSignal} pageSignal
 */
export function createAnalysis(current, onChoose, pageSignal) {
  const known = state(/** @type {Known} */ ({}));
  const learn = (/** @type {Known} */ news) => known.set({ ...known.get(), ...news });
  /** The name of the finding that the setter last pressed. */
  const chosen = state("");
  const download = state("");
  let asking = new AbortController();

  /** @param {string[]} parts @param {number} seconds */
  async function request(parts, seconds) {
    const signal = anySignal(asking.signal, pageSignal);
    signal.throwIfAborted();
    const asked = { puzzle: current.draft.puzzle, parts, seconds };
    const manner = { signal, unasked: true, onDownload: download.set };
    const told = await ask("analyse", asked, manner).finally(() => download.set(""));
    signal.throwIfAborted();
    learn({ analysis: told, refusal: "" });
    if (parts.length && told.verdict === "unique" && !known.get().rating) await findRating(signal);
  }

  /** @param {AbortSignal} signal */
  async function findRating(signal) {
    const [found, { NAMES }] = await Promise.all([
      rate(current.draft.puzzle, signal),
      load(import("../../coach/techniques.js")),
    ]);
    signal.throwIfAborted();
    learn({
      rating: found && { ...found, techniques: found.techniques.map((rule) => NAMES[rule]) },
    });
  }

  async function analyse() {
    const { signal } = asking;
    try {
      await request([], 3);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      if (!signal.aborted) await request(USUAL, 5);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      learn({ refusal: error.message });
    }
  }

  function restart() {
    asking.abort();
    asking = new AbortController();
    known.set({});
    carryOut(analyse);
  }

  async function findSpare() {
    asking.abort();
    asking = new AbortController();
    chosen.set("");
    await request([...USUAL, "spare"], 20);
    list.querySelector("button")?.focus();
  }

  async function findOutline() {
    const [{ puzzle }, signal] = [current.draft, anySignal(asking.signal, pageSignal)];
    const outline = await (await load(import("./outline.js"))).outlineFindings(puzzle, signal);
    signal.throwIfAborted();
    learn({ outline });
    chosen.set(outline[0].name);
    onChoose(outline[0].highlight);
    catchUp();
    list.querySelector(/** @type {"button"} */ ("[aria-pressed=true]"))?.focus();
  }

  function findings() {
    const { analysis, outline = [] } = known.get();
    const all = analysis ? [...findingsOf(analysis), BARE, ...outline] : [];
    // Whoever types in a board may mean to solve it, so no wall is lit unasked.
    const lit =
      all.find(({ name }) => name === chosen.get()) ??
      all.find(({ highlight }) => !highlight.conclusion && !highlight.links);
    return { all, lit };
  }

  /** @param {Finding} finding @param {boolean} lit */
  function row({ name, text, highlight }, lit) {
    function run() {
      chosen.set(name);
      onChoose(highlight);
    }
    const element = button({ label: name, run }, "row");
    element.append(h("small", {}, text));
    return Object.assign(element, { ariaPressed: `${lit}` });
  }

  function rows() {
    const [{ analysis, rating, outline, refusal }, { all, lit }] = [known.get(), findings()];
    return [
      ...all.map((finding) => row(finding, finding === lit)),
      analysis?.verdict === "unique" &&
        !analysis.spare &&
        button({ label: t("What could go?"), run: findSpare }),
      analysis?.verdict === "unique" &&
        !outline &&
        button({ label: t("How is it solved?"), run: findOutline }),
      rating && h("small", {}, techniquesWords(rating)),
      analysis?.unknown.length ? h("small", {}, unknownWords(analysis)) : null,
      refusal && button({ label: t("Check again"), run: restart }),
    ];
  }

  function verdictLine() {
    const { analysis, rating = null, refusal } = known.get();
    if (analysis) return verdictWords(analysis, rating);
    return refusal ? t("Not checked") : download.get() || t("Checking…");
  }

  const list = withScrollSign(
    h("div", { class: "findings", role: "group", "aria-label": t("Analysis") }, rows),
  );
  // The figures of a download change too often to be read out.
  const live = () => (verdictLine() === download.get() ? "off" : "polite");
  const look = { class: "verdict", role: "status", "aria-live": live };
  onChange(() => boardId(current.draft.puzzle), restart, pageSignal);
  restart();
  return {
    verdict: h("p", { ...look, "data-verdict": () => known.get().analysis?.verdict }, verdictLine),
    trouble: h("small", { role: "status" }, () => known.get().refusal),
    list,
    highlight: () => findings().lit?.highlight ?? {},
  };
}
