// One contest as this browser knows it, kept up to date for as long as a page shows it.

/** @import {PackBoard} from "../../saves/packs.js" */
import { hasRooms, hasServer } from "../../platform/host.js";
import { openLine } from "../../platform/live.js";
import { Refusal } from "../../platform/refusal.js";
import { mayPass } from "../../platform/retry.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { distinct, onChange, state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { keep, keepSeen, lastSeen } from "../../saves/contests.js";
import { createFinishes } from "./finishes.js";
import { createReports } from "./reports.js";

/**
 * @typedef {[id: number, name: string, place: number | null, time: number, solved: number[]]} Row
 *
 * @typedef {object} State Times are in milliseconds.
 * @property {number} version
 * @property {"waiting" | "running" | "over"} phase
 * @property {string} title
 * @property {number} count Of its boards.
 * @property {number} length
 * @property {boolean} practice
 * @property {string} short_code
 * @property {number} made
 * @property {number} missed Of the round, by an outage that the host has not made up for.
 * @property {number} late Players with a finish that came after the end.
 * @property {number} solved Boards, by all players together.
 * @property {Row[]} players The best first. In practice they have only names.
 * @property {number[]} removed
 * @property {number[]} barred Those of them who cannot come back under another name.
 *
 * @typedef {{elapsed: number | null, state?: State, boards?: PackBoard[]}} Update
 * @typedef {{id: number, name: string, finishes: Record<number, number>}} You
 * @typedef {Update & {state: State, you: You | null}} Seen All that a page needs to begin.
 */

/**
 * @typedef {object} Known
 * @property {State} state
 * @property {You | null} you
 * @property {PackBoard[]} boards
 * @property {boolean} live False while the line is down.
 * @property {string} gone Why the server has stopped telling of it.
 */

/** Going from one board to the next keeps the same line. */
const LINGER_MS = 5000;
/** Whoever has just joined is not in the standings at once. */
const LISTED_WITHIN_MS = 2000;

/** @type {Map<string, Contest>} */
const open = new Map();

export function checkOffered() {
  if (hasRooms) return;
  throw new Refusal(
    hasServer
      ? t("Contests are turned off on this server.")
      : t("A contest needs a server, and this site has none."),
  );
}

/** @param {string} code @param {AbortSignal} signal of the page */
export async function contestAt(code, signal) {
  checkOffered();
  const known = open.get(code);
  if (known) return known.holdUntil(signal);
  const first = await askServer(`app/contests/${code}`, { signal }).catch((error) => {
    // A poor line is just when people reload.
    return (mayPass(error) && lastSeen(code)) || Promise.reject(error);
  });
  return new Contest(code, first).holdUntil(signal);
}

export class Contest {
  /** @type {import("../../platform/state.js").State<Known>} */
  #known;
  #closing = new AbortController();
  #pages = 0;
  #started = 0;

  /** @param {string} code @param {Seen} first */
  constructor(code, first) {
    this.code = code;
    const known = { you: first.you, state: first.state, boards: [], live: true, gone: "" };
    this.#known = state(/** @type {Known} */ (known));
    this.#take(first);
    keep(code, { title: first.state.title, made: first.state.made });
    open.set(code, this);
    const { signal } = this.#closing;
    this.finishes = createFinishes(this, signal);
    this.reports = createReports(this, (message) => line.send(message), signal);
    const line = openLine(`app/live/contest/${code}`, {
      signal,
      onOpen: () => this.reports.sendAll(),
      onMessage: (update) => this.#take(update),
      onDown: () => this.#change({ live: false }),
      onRefused: (gone) => {
        open.delete(code);
        this.#change({ gone });
      },
    });
    const isUnlisted = () => Boolean(this.you) && !this.row && !this.isRemoved;
    const doubt = () => setTimeout(() => isUnlisted() && this.#findYou(), LISTED_WITHIN_MS);
    onChange(isUnlisted, (unlisted) => unlisted && doubt(), signal);
    const catchUp = () => {
      // The timer of a sleeping phone stands still.
      line.send({ type: "time" });
      if (!this.you && !document.hidden) this.#findYou();
    };
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("pagehide", () => this.#keepSeen(), { signal });
    signal.addEventListener("abort", () => this.#keepSeen());
  }

  get state() {
    return this.#known.get().state;
  }

  get you() {
    return distinct(() => this.#known.get().you);
  }

  get boards() {
    return distinct(() => this.#known.get().boards);
  }

  get phase() {
    return distinct(() => this.state.phase);
  }

  get gone() {
    return distinct(() => this.#known.get().gone);
  }

  get live() {
    return distinct(() => this.#known.get().live);
  }

  get title() {
    return distinct(() => this.state.title) || t("Contest");
  }

  get isPractice() {
    return distinct(() => this.state.practice);
  }

  /** Whether this player's boards count now. */
  get isPlaying() {
    return distinct(
      () => this.phase === "running" && Boolean(this.you) && !this.isRemoved && !this.gone,
    );
  }

  /** The player's own row of the standings. */
  get row() {
    return distinct(() => this.state.players.find(([id]) => id === this.you?.id));
  }

  get isRemoved() {
    return distinct(() => Boolean(this.you && this.state.removed.includes(this.you.id)));
  }

  /** By `performance.now`. */
  get started() {
    return this.#started;
  }

  /** By a timer that no setting of the date can move. */
  get secondsLeft() {
    const { phase, length } = this.state;
    const elapsed = { waiting: 0, running: performance.now() - this.#started, over: length }[phase];
    return Math.ceil(Math.max(length - elapsed, 0) / 1000);
  }

  /** @param {AbortSignal} signal */
  holdUntil(signal) {
    this.#pages++;
    const release = () => {
      if (--this.#pages) return;
      if (open.get(this.code) === this) open.delete(this.code);
      this.#closing.abort();
    };
    signal.addEventListener("abort", () => setTimeout(release, LINGER_MS));
    return this;
  }

  /** @param {string} action @param {object} body */
  ask(action, body) {
    return askServer(`app/contests/${this.code}/${action}`, { body });
  }

  /** @param {string} name */
  async join(name) {
    if (!navigator.cookieEnabled) throw new Refusal(t("A contest needs cookies to be allowed."));
    this.#change({ you: await this.ask("join", { name }) });
  }

  /** @param {number} board @param {number} milliseconds */
  count(board, milliseconds) {
    const { you } = this;
    if (you)
      this.#change({ you: { ...you, finishes: { ...you.finishes, [board]: milliseconds } } });
  }

  #keepSeen() {
    const { code, state, you, boards, gone } = this;
    keepSeen(
      code,
      gone ? null : { state, you, boards, elapsed: performance.now() - this.#started },
    );
  }

  /** The name may have been given in another tab, or erased with the player's records. */
  async #findYou() {
    const before = this.you;
    const found = await unlessAway(askServer(`app/contests/${this.code}`));
    if (found && this.you === before) this.#change({ you: found.you });
  }

  /** @param {Update} update */
  #take({ elapsed, state = this.state, boards = this.boards }) {
    this.#started = performance.now() - (elapsed ?? 0);
    this.#change({ state, boards, live: true });
  }

  /** @param {Partial<Known>} changes */
  #change(changes) {
    this.#known.set({ ...this.#known.get(), ...changes });
  }
}
