// The play screen, which every way of playing shares. A page finds or keeps a game (games.js) and
// returns `playScreen(game, options, context.signal)`; its route lists play/play.css. See types.js.

/** @import {Puzzle} from "../board/types.js" */
/** @import {Game, Play, PlayOptions} from "./types.js" */
import { createBoard } from "../board/board.js";
import { picture } from "../board/picture.js";
import { whyNot } from "../board/words.js";
import { fill, h } from "../platform/dom.js";
import { load } from "../platform/load.js";
import { Refusal } from "../platform/refusal.js";
import { changeSettings, followSettings, settings } from "../platform/settings.js";
import { sentences, t, tc } from "../platform/words.js";
import { button, choice } from "../shell/controls.js";
import { ICONS } from "../shell/icons.js";
import { attempt } from "../shell/notices.js";
import { startClock, timeWords } from "./clock.js";
import { UNPLAYED } from "./games.js";
import { createHeading } from "./heading.js";
import { allowHelp, solvedWords } from "./help.js";
import { addPause } from "./pause.js";
import { endsInWin } from "./save.js";
import { createSide } from "./side.js";
import { NO_MOVES, withMove } from "./solves/moves.js";
import { recentSolve } from "./solves/recent.js";
import { beatenTime } from "./solves/wins.js";
import { addTools } from "./tools.js";

const PACE = "M4 4v16h16M8 16h3v-4h4V7h5";

/** @type {{value: "cross" | "link", label: string}[]} */
const TAPS = [
  { value: "cross", label: tc("what a tap does", "Cross") },
  { value: "link", label: tc("what a tap does", "Link") },
];

/** @type {(game: Game, given: PlayOptions, signal: AbortSignal) => Play} */
export function playScreen(game, given, signal) {
  const options = { ...given };
  const { puzzle, timeline } = game.now;
  const { shared } = options;
  const host = h("div", { class: "board-host" });
  const onBlocked = (/** @type {string} */ words) => fill(side.blocked, words);
  const board = createBoard(host, { puzzle, timeline, onChange: moved, onBlocked });
  board.set({ perform: shared?.perform });
  // An opened file can come with its wall complete.
  if (board.review.won && !game.now.solved) game.save({ solved: true, review: "" });
  const together = async () => (await load(import("./together.js"))).playTogether(play);
  const heading = createHeading(game, options, together);
  const side = createSide(board.focus, signal);
  const clock = startClock(game, { onTick: drawTime, isPaused: () => play.paused }, signal);
  const seconds = () => (typeof options.clock === "function" ? options.clock() : clock.seconds());
  const command = h("div");
  /** @type {((byOthers?: boolean) => void)[]} */
  const listeners = [];

  /** @type {Play} */
  const play = {
    title: options.title,
    element: h(
      "div",
      { class: "play" },
      heading.element,
      host,
      side.element,
      paper(() => puzzle, signal),
    ),
    shown: board.focus,
    paused: false,
    isShared: Boolean(shared),
    board,
    game,
    signal,
    say: side.say,
    addTool: side.addTool,
    addNote: side.addNote,
    showPanel: side.showPanel,
    onChange: (listener) => listeners.push(listener),
    allowHelp: () => allowHelp(game.now, options),
    set(changes) {
      Object.assign(options, changes);
      drawOptions();
    },
    async answer() {
      const solution = game.now.solution ?? (await options.fetchAnswer?.());
      if (!solution) throw new Refusal(t("The answer to this board is not known."));
      if (!game.now.solution) game.save({ solution });
      return solution;
    },
    countHelp(kind) {
      game.save({ help: { ...game.now.help, [kind]: (game.now.help[kind] ?? 0) + 1 } });
    },
    replay() {
      clock.save();
      game.save(UNPLAYED);
      follow();
    },
  };

  function moved() {
    const { timeline, review, position } = board;
    const { solved, timeline: before } = game.now;
    const first = review.won && !solved;
    clock.save();
    const moves = before.steps.length ? game.now.moves : NO_MOVES;
    game.save({
      timeline,
      solved: review.won || (solved && endsInWin(puzzle, timeline)),
      moves: moves && withMove(moves, position, seconds()),
      ...(first && { review: "" }),
    });
    if (first) {
      game.countWin(seconds());
      attempt(() => options.onWin?.(play));
    }
    changed(first);
  }

  /** Catch up with the save, which another tab may have written. */
  function follow() {
    const saved = game.now.timeline;
    if (JSON.stringify(saved) === JSON.stringify(board.timeline)) return;
    board.set({ timeline: saved });
    changed();
  }

  /** What others do puts nothing away that this player is reading. */
  function followOthers() {
    board.set({ timeline: game.now.timeline });
    drawOutcome(!game.now.solved);
    for (const listener of listeners) listener(true);
  }

  function changed(justWon = false) {
    side.say("");
    drawOutcome(justWon);
    for (const listener of listeners) listener();
  }

  function drawTime() {
    heading.showTime(seconds());
  }

  function drawOutcome(justWon = false) {
    side.why.textContent = whyNot(board.review);
    drawTime();
    if (!board.review.won) return side.showFinish(null, "", false);
    const replay = { actions: [{ label: t("Replay"), icon: ICONS.again, run: play.replay }] };

    const summary = solvedWords(
      options.clock === false ? "" : timeWords(seconds()),
      options.help === false ? null : game.now.help,
    );
    const finish = options.finish ? options.finish(play) : replay;
    const review = (options.review !== false && game.now.review) || "";
    const beaten = review && beatenTime(review);
    const best = beaten ? t("A personal best, down from {time}.", { time: timeWords(beaten) }) : "";
    const href = `#/review/${review}?from=${options.up.href?.slice("#/".length) ?? ""}`;
    const more = review && recentSolve(review) ? [{ label: t("Review"), icon: PACE, href }] : [];
    side.showFinish(
      finish && { ...finish, actions: [...finish.actions, ...more] },
      sentences(summary, best),
      justWon,
    );
  }

  function drawOptions() {
    heading.draw();
    side.note.textContent = options.note ?? "";
    fill(command, options.command && button(options.command));
    drawOutcome();
  }

  const taps = choice(t("Tap"), TAPS, "cross", (tap) => changeSettings({ tap }));
  fill(side.switches, notationSlot(play), h("div", { class: "switches" }, taps.element, command));
  followSettings(({ tap, dimFinished, strandColours, shadeSides }) => {
    const chosen = tap === "auto" ? (options.tap ?? "cross") : tap;
    taps.show(chosen);
    board.set({ tap: chosen, dimFinished, colourStrands: strandColours, shadeSides });
    heading.draw();
  }, signal);
  addTools(play, options);
  if (options.clock !== false) heading.time.prepend(addPause(play, options, clock.save));
  // Its page may not have been handed `play` yet, and `finish` may need it.
  queueMicrotask(drawOptions);
  makeRoom(play.element, puzzle);
  game.watch(shared ? followOthers : follow, signal);
  signal.addEventListener("abort", board.destroy);
  return play;
}

/**
 * Most players never ask for the solver's tools. A trial keeps its buttons even without them.
 * @param {Play} play
 */
function notationSlot(play) {
  const slot = h("div", { class: "switches notation" });
  async function fetchTools() {
    const { notation } = await load(import("./notation.js"));
    if (!slot.firstChild) fill(slot, ...notation(play));
  }
  function draw() {
    slot.hidden = !settings().notation && !play.board.position.beforeTrial;
    if (!slot.hidden && !slot.firstChild) attempt(fetchTools);
  }
  followSettings(draw, play.signal);
  play.onChange(draw);
  return slot;
}

/** Tells play.css the board's shape. @param {HTMLElement} screen @param {Puzzle} puzzle */
export function makeRoom({ style }, { width, height }) {
  // A board too wide for a phone is clipped, and then takes all the height that it can get.
  style.setProperty("--tall", `${width > 12 ? 9 : height / width}`);
  style.setProperty("--wide", `${width / height}`);
  style.setProperty("--across", `${width}`);
}

/**
 * What the printer gets: the whole board, unmarked.
 * @param {() => Puzzle} puzzle
 * @param {AbortSignal} signal
 */
export function paper(puzzle, signal) {
  const sheet = h("div", { class: "paper" });
  const draw = () => fill(sheet, picture(puzzle(), { judge: false }));
  addEventListener("beforeprint", draw, { signal });
  return sheet;
}
