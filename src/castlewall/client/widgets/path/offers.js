// The path's offers, in words, and what taking or passing over each one does.

/** @import {Offer} from "../../saves/path/types.js" */
/** @import {Kept} from "../../saves/types.js" */
/** @import {Next} from "../next.js" */
import { rate } from "../../coach/difficulty.js";
import { study, unstudied } from "../../coach/study.js";
import { NAMES, TECHNIQUES } from "../../coach/techniques.js";
import { h } from "../../platform/dom.js";
import { workerEngine } from "../../platform/engine.js";
import { hasServer } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { pageSignal } from "../../platform/signals.js";
import { distinct, onChange, unfollowed } from "../../platform/state.js";
import { t, tn, translatedName } from "../../platform/words.js";
import { dailyId, dayWords, today } from "../../saves/days.js";
import { findGame } from "../../saves/games.js";
import { drillsDone } from "../../saves/learnt.js";
import { LEVELS } from "../../saves/levels.js";
import { allPacks, packedId, packedTitle } from "../../saves/packs.js";
import { circumstances, player } from "../../saves/path/facts.js";
import { levelOf } from "../../saves/path/own-difficulty.js";
import { offerAgain, pass, passedOffers } from "../../saves/path/passed.js";
import { lessonKey, newAmong, offersFor } from "../../saves/path/rules.js";
import { allReviews } from "../../saves/solves/reviews.js";
import { collectionOf } from "../../saves/solves/solves.js";
import { button } from "../../shell/controls.js";
import { dealAhead } from "../dealing.js";
import { levelOffer } from "../level-offer.js";
import { solveName } from "../solve-names.js";
import { followWaking } from "./woken.js";

/** @type {{id: string, name: string, side: number, difficulty: number, techniques: string[]}[]} */
const collection = await askServer("app/client/features/atlas/collection.json");

/** Those that come round again once all have been passed over. */
const BOARDS = ["unfinished", "level", "daily", "fresh", "collection"];
const LATEST_WINS = 5;

/** The technique whose lesson or drill the path has just led to. */
let ledTo = "";

/** @param {string} technique */
export const hasLedTo = (technique) => ledTo === technique;

const facts = () => ({ ...player(), ...circumstances(), techniques: TECHNIQUES, collection });

/**
 * After a win it stays until it is passed over, so that it never changes under a finger.
 * @param {boolean} afterWin
 */
export function nextOffer(afterWin) {
  const find = () => {
    const [offer, ...others] = offersFor(facts());
    return { offer, others, next: told(offer, afterWin) };
  };
  passedOffers();
  if (!afterWin) followWaking();
  const { offer, others, next } = afterWin ? unfollowed(find) : find();
  return {
    ...next,
    pass() {
      pass(offer);
      if (!others.length) offerAgain(BOARDS);
    },
  };
}

/** @param {string} technique @param {string} label @param {string} [mode] @param {Offer} [offer] */
const toLesson = (technique, label, mode = "", offer = undefined) => ({
  label,
  href: `#/lesson/${technique}${mode}`,
  run() {
    ledTo = technique;
    // Once the link has been followed, as this draws the card afresh.
    if (offer) setTimeout(pass, 0, offer);
  },
});

/** @param {Offer} offer @param {boolean} afterWin @returns {Next} */
function told(offer, afterWin) {
  const technique = "technique" in offer ? NAMES[offer.technique] : "";
  const lesson = t("Lesson: {technique}", { technique });
  const drill = t("Drill: {technique}", { technique });
  switch (offer.kind) {
    case "level":
      return levelOffer(LEVELS[offer.number - 1], afterWin);
    case "unfinished": {
      const { href, name } = placeOf(offer.id);
      return {
        command: { label: t("Continue {name}", { name }), href },
        why: t("You left it unfinished."),
      };
    }
    case "waiting":
      return {
        command: { label: t("Play your board"), href: `#/${offer.id}` },
        why: t("It is dealt, and waits for you."),
      };
    case "lesson":
      return {
        command: toLesson(offer.technique, lesson),
        why: t("The boards ahead need this new technique."),
      };
    case "stuck":
      return {
        command:
          drillsDone(offer.technique) === undefined || !navigator.onLine
            ? toLesson(offer.technique, lesson, "", offer)
            : toLesson(offer.technique, drill, "/drill", offer),
        why: t("It is the hardest step of the board that you left unfinished."),
      };
    case "drill":
      return {
        command: toLesson(offer.technique, drill, "/drill", offer),
        why: tn(
          "You stalled on it {count} time lately.",
          "You stalled on it {count} times lately.",
          offer.stalls,
        ),
      };
    case "again":
      return {
        command: { label: t("Try a position again"), href: `#/again/${offer.review}` },
        why: offer.erred
          ? t("You drew a wrong link there in a recent solve.")
          : t("You stalled there in a recent solve."),
      };
    case "daily":
      return {
        command: { label: t("Play today’s board"), href: `#/daily/${today()}/play` },
        why: offer.streak
          ? t("It keeps your streak going.")
          : t("Everyone has the same board today, and it starts a streak."),
      };
    case "collection": {
      const [{ name, side }] = collection.filter(({ id }) => id === offer.id);
      return {
        command: {
          label: t("Play {name}", { name: translatedName(name) }),
          href: `#/chart/${offer.id}`,
        },
        why: t("A {side}×{side} board of the collection, at difficulty {difficulty}.", {
          difficulty: offer.difficulty,
          side,
        }),
      };
    }
    case "fresh": {
      const { side, difficulty } = offer;
      const run = async () => {
        const recipe = { width: side, height: side, difficulty, grey: false };
        location.hash = `#/free/${(await dealAhead("free", recipe)).id}`;
      };
      return {
        command: { label: t("Play a fresh board"), run },
        why: t("Difficulty {difficulty} suits your recent solves.", { difficulty }),
      };
    }
  }
}

/** Where a saved board is played, and what it is called. @param {string} id */
function placeOf(id) {
  const [way, board] = id.split("/");
  const { puzzle } = /** @type {Kept} */ (findGame(way, board)).now;
  const name = solveName(id, puzzle);
  if (levelOf(id)) return { name, href: LEVELS[levelOf(id) - 1].href };
  if (way === "chart" && board.startsWith(dailyId(""))) {
    const day = board.slice(dailyId("").length);
    const href = `#/daily/${day}${day === today() ? "/play" : ""}`;
    return { name: `${t("Daily")} · ${dayWords(day, { day: "numeric", month: "short" })}`, href };
  }
  if (way !== "packed") return { name, href: `#/${id}` };
  for (const pack of allPacks()) {
    const number = pack.boards.findIndex((each) => packedId(each) === board) + 1;
    if (number) return { name: packedTitle(puzzle, number), href: `#/packs/${pack.id}/${number}` };
  }
  return { name, href: "#/open" };
}

/** Tells what is new on a board, until the first move passes that over. @param {Kept} kept */
export function lessonNote(kept) {
  const isBegun = () => kept.now.timeline.steps.length > 0;
  const needs = distinct(() => kept.now.rating?.techniques ?? []);
  const fresh = unfollowed(() =>
    isBegun()
      ? []
      : newAmong(needs, { ...player(), passed: passedOffers(), techniques: TECHNIQUES }),
  );
  if (!fresh.length) return null;
  onChange(isBegun, () => fresh.map((technique) => pass({ key: lessonKey(technique) })));
  const text =
    fresh.length > 1
      ? tn(
          "{count} technique here is new to you.",
          "{count} techniques here are new to you.",
          fresh.length,
        )
      : t("New to you here: {technique}.", { technique: NAMES[fresh[0]] });
  return h("div", { class: "message" }, () =>
    isBegun() ? [] : [h("p", {}, text), button(toLesson(fresh[0], t("Lesson")))],
  );
}

/** A board that was won and left before the engine came. That of this finish rates itself. */
const leftUnrated = () =>
  allReviews()
    .slice(1, 1 + LATEST_WINS)
    .filter(({ id, difficulty }) => !difficulty && /^(opened|packed)\//.test(id))
    .map(({ id }) => findGame(collectionOf(id), id.split("/")[1]))
    .find((kept) => ["uncounted", "unique"].includes(kept?.now.verdict ?? ""));

/**
 * Has the coach rate such a board, and name the stalls of the latest dealt one, for a later drill.
 * It starts no engine, and leaves charts alone, where a question before the win is handed in would
 * cost the rank.
 */
export async function studyLatest() {
  const signal = /** @type {AbortSignal} */ (pageSignal());
  const [latest] = unstudied().filter(({ review }) => /^(level-|free)/.test(review.id));
  const unrated = leftUnrated();
  if (!latest && !unrated) return;
  try {
    if (!(hasServer ? navigator.onLine : (await workerEngine()).isRunning())) return;
    const rating = unrated && (await rate(unrated.now.puzzle, signal));
    if (rating && !signal.aborted)
      unrated.save({ verdict: "unique", rating, played: unrated.now.played });
    if (latest) await study(latest.review, latest.stalls, signal);
  } catch (error) {
    if (!(error instanceof Refusal) && !signal.aborted) throw error;
  }
}
