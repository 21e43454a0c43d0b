// A game on screen, with the parts that its page lists. See types.js.

/** @import {Cell} from "../board/types.js" */
/** @import {Game, Part, Parts, Play, Said} from "./types.js" */
import { whyNot } from "../board/words.js";
import { dress, h } from "../platform/dom.js";
import { distinct, follow, onChange, state } from "../platform/state.js";
import { noteWin } from "../saves/newcomer.js";
import { settings } from "../saves/settings.js";
import { button } from "../shell/controls.js";
import { withScrollSign } from "../shell/scroll-sign.js";
import { createPanel } from "../widgets/panel.js";
import { stayAwake } from "./awake.js";
import { createLayout, isLarge } from "./layout.js";
import { key } from "./notes.js";
import { pauseCover } from "./pause.js";
import { needsWelcome, welcomeTo } from "./welcome.js";

/** @type {(game: Game, signal: AbortSignal, parts: Parts) => Play} */
export function screen(game, signal, parts) {
  const { puzzle, perform, isShared: shared } = game;
  const [blocked, lastSaid] = [state(""), state(/** @type {[Said?, unknown?]} */ ([]))];
  const selected = state(/** @type {Cell | null} */ (null));
  const listeners = { onBlocked: blocked.set, onSelect: selected.set };
  const options = { puzzle, timeline: game.timeline(), perform, shared, ...listeners };
  const { board, element, show } = createLayout(options, signal);
  const panel = createPanel(signal);
  const cover = pauseCover(game, () => play.shown());
  const said = () => (lastSaid.get()[1] === game.lastMove() ? lastSaid.get()[0] : undefined);

  /** @type {Play} */
  const play = {
    ...{ title: parts.title, element, game, board, signal },
    shown: () => (game.isPaused() ? cover : board).focus(),
    selected: selected.get,
    offersTap: parts.tap === "link",
    tap() {
      const { tap } = settings();
      return tap === "auto" ? (parts.tap ?? "cross") : tap;
    },
    say: (text, more) => lastSaid.set([{ text, ...more }, game.lastMove()]),
    showPanel(content, terms) {
      const move = game.lastMove();
      if (content) lastSaid.set([]);
      panel.show(content, { holds: () => game.lastMove() === move, ...terms });
    },
  };

  follow(() => {
    const { dimFinished, strandColours: colourStrands, shadeSides, followsForced } = settings();
    const [timeline, tap, shortcuts] = [game.timeline(), play.tap(), !game.isPaused()];
    board.set({ timeline, tap, shortcuts, dimFinished, colourStrands, shadeSides, followsForced });
  }, signal);
  onChange(
    () => said()?.highlight ?? null,
    (highlight) => board.set({ highlight }),
    signal,
  );
  stayAwake(game, signal);
  const isWelcomed = parts.notes.includes(key);
  if (isWelcomed) onChange(game.lastWin, () => noteWin(puzzle), signal);
  // A stroke is a move only once it ends, and one stroke may win.
  board.element.addEventListener("pointermove", ({ buttons }) => buttons && game.begin());

  /** @param {Part[]} [listed] */
  const drawn = (listed = []) =>
    listed.map((part) => (typeof part === "function" ? () => part(play) : part));
  // The board announces what is wrong, so the first two are only for the eye.
  const words = h(
    "div",
    { class: "words" },
    h("p", { class: "blocked" }, blocked.get),
    h("p", { class: "why" }, () => whyNot(game.judged())),
    h("div", { class: "message", role: "status" }, () => message(distinct(said))),
    ...drawn(parts.notes),
  );
  show({
    look: () => [parts.look, game.isPaused() && "paused"].filter(Boolean).join(" "),
    header: drawn(parts.header),
    overBoard: drawn(parts.overBoard),
    cover: cover.element,
    side: [
      ...drawn([parts.finish]),
      panel.element,
      ...drawn(parts.status),
      h("div", { class: "beside" }, isWelcomed && greeting(game, signal), withScrollSign(words)),
      h("div", { class: "switches" }, ...drawn(parts.switches)),
    ],
    tools: drawn(parts.tools),
  });
  return play;
}

/**
 * Where the board needs the room, it is only a few lines.
 * @param {Game} game @param {AbortSignal} signal
 */
function greeting({ puzzle }, signal) {
  const upright = isLarge(puzzle) ? "" : ", (height >= 33rem)";
  const room = matchMedia(`(width >= 40rem) and (height >= 22rem)${upright}`);
  const hasRoom = state(room.matches);
  room.addEventListener("change", () => hasRoom.set(room.matches), { signal });
  return () => needsWelcome() && dress(welcomeTo(puzzle), { "data-brief": () => !hasRoom.get() });
}

/** @param {Said} [said] */
const message = (said) =>
  said?.text ? [h("p", {}, said.text), said.offer && button(said.offer)] : [];
