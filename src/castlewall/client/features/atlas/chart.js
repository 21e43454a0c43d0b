// A chart of the atlas, at #/chart/ID, or a daily board. Once it is solved, that is Practice.

/** @import {Puzzle} from "../../board/types.js" */
/** @import {Game, PlayOptions} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { reduce } from "../../board/timeline.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer, ServerGone } from "../../platform/server.js";
import { findGame, keepGame } from "../../play/games.js";
import { puzzleText } from "../../play/opened-boards.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { adopt, amend, attemptAt, keepLocal, SHELF } from "./attempts.js";
import { firstAttempt } from "./first-attempt.js";
import { namesOf } from "./words.js";

/** @param {PageContext} context */
export async function page(context) {
  const [id, mode] = context.parts;
  if (!/^[\w-]+$/.test(id ?? "")) throw new Refusal("There is no such chart.");
  const begun = attemptAt(id).read();
  if (begun && !begun.finish) keepLocal(id, "reloaded");
  const game =
    (begun && findGame(SHELF, id)) || keepGame(SHELF, await begin(id, context.signal), id);
  const { title, shelf, up } = namesOf(id);
  const fetchAnswer = () => answerTo(game.now.puzzle);
  /** @type {PlayOptions} */
  const options = { title, up, eyebrow: shelf, tap: "link", clearing: "cell", fetchAnswer };
  return attemptAt(id).read()?.finish
    ? practice(game, options, mode === "practice", context.signal)
    : firstAttempt(game, options, context);
}

/** The server's clock starts as it hands over the clues. @type {(id: string, signal: AbortSignal) => Promise<{puzzle: Puzzle}>} */
async function begin(id, signal) {
  try {
    const body = { cause: attemptAt(id).read()?.finish ? "reloaded" : null };
    const started = await askServer(`app/charts/${id}/start`, { body, signal });
    adopt(id, started);
    return started;
  } catch (error) {
    if (!(error instanceof ServerGone)) throw error;
    // The installed game keeps this list.
    const charts = await askServer("app/atlas/charts", { signal });
    const chart = charts.find((/** @type {{id: string}} */ each) => each.id === id);
    if (!chart) throw error;
    amend(id, ({ cause }) => ({ cause: cause ?? "unreachable" }));
    return chart;
  }
}

/** @param {Puzzle} puzzle */
async function answerTo(puzzle) {
  return (await askServer("api/v1/solve", { body: { puzzle: puzzleText(puzzle) } })).solution;
}

/** A reload resumes it. Opening it anew clears the board, as a step that Undo takes back. @type {(first: Game, options: PlayOptions, resumed: boolean, signal: AbortSignal) => import("../../shell/types.js").Page} */
function practice({ id, now }, options, resumed, signal) {
  const before = findGame("practice", id);
  const game = before ?? keepGame("practice", now, id);
  if (!before) game.save({ help: now.help });
  if (!resumed) {
    const timeline = reduce(now.puzzle, game.now.timeline, { type: "clear" });
    game.save({ timeline, solved: false });
    history.replaceState(null, "", `${location.hash}/practice`);
  }
  return playScreen(
    game,
    {
      ...options,
      eyebrow: `${options.eyebrow} · Practice`,
      clock: false,
      finish: ({ replay }) => ({
        content: ["Your first finish stays as it was."],
        actions: [options.up, { label: "Practice", icon: ICONS.again, run: replay }],
      }),
    },
    signal,
  );
}
