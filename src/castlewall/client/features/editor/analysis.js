// Asks about the draft after each edit, and shows only what was said of the latest.

import { fill, h } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
/** @import {Highlight} from "../../board/types.js" */
/** @import {Desk} from "./current-draft.js" */
/** @import {Analysis} from "./findings.js" */
import { fingerprint } from "../../play/games.js";
import { button } from "../../shell/controls.js";
import { attempt } from "../../shell/notices.js";
import { findingsOf, unknownWords, verdictWords } from "./findings.js";

const USUAL = ["deduction", "shared", "clash"];
/** A setter in full flow needs only the verdict. */
const PAUSE_MS = 200;

/** @param {Desk} desk @param {(highlight: Highlight) => void} onShow @param {AbortSignal} pageSignal */
export function createAnalysis(desk, onShow, pageSignal) {
  const verdict = h("p", { class: "verdict", role: "status" });
  const list = h("div", { class: "findings", role: "group", "aria-label": "Analysis" });
  let [asking, asked] = [new AbortController(), ""];
  /** @type {Analysis | null} */
  let analysis = null;
  /** The finding that is lit. Null is none, and a name that is not found means the first. @type {string | null} */
  let chosen = "";

  /** @param {string[]} parts @param {number} seconds */
  async function request(parts, seconds) {
    const signal = AbortSignal.any([asking.signal, pageSignal]);
    signal.throwIfAborted();
    const told = await askServer("app/analyse", {
      body: { puzzle: desk.draft.puzzle, parts, seconds },
      signal,
    });
    signal.throwIfAborted();
    analysis = told;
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
      if (!analysis) verdict.textContent = "Not checked";
      list.append(h("small", {}, error.message), button({ label: "Check again", run: restart }));
    }
  }

  function restart() {
    asking.abort();
    [asking, analysis] = [new AbortController(), null];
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

  function draw() {
    const findings = analysis ? findingsOf(analysis) : [];
    const usual = findings.find(({ name }) => name !== "Two answers");
    const lit =
      chosen === null ? undefined : (findings.find(({ name }) => name === chosen) ?? usual);
    const rows = findings.map((finding) => {
      const run = () => {
        chosen = finding === lit ? null : finding.name;
        draw();
      };
      const row = button({ label: finding.name, run }, "row");
      row.append(h("small", {}, finding.text));
      return Object.assign(row, { ariaPressed: `${finding === lit}` });
    });
    const more =
      analysis?.verdict === "unique" &&
      !analysis.spare &&
      button({ label: "What could go?", run: findSpare });
    const focused = [...list.children].findIndex((row) => row.matches(":focus"));
    fill(
      list,
      ...rows,
      more,
      analysis?.unknown.length ? h("small", {}, unknownWords(analysis)) : null,
    );
    /** @type {HTMLElement | undefined} */ (list.children[focused])?.focus();
    verdict.textContent = analysis ? verdictWords(analysis) : "Checking…";
    verdict.dataset.verdict = analysis?.verdict ?? "";
    onShow(lit?.highlight ?? {});
  }

  desk.follow(() => {
    const board = fingerprint(desk.draft.puzzle);
    if (board === asked) return draw();
    asked = board;
    restart();
  });
  return { verdict, list };
}
