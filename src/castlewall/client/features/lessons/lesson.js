// A board stopped where one technique is the way on: #/lesson/ID, and then #/lesson/ID/drill.

/** @import {Link} from "../../board/types.js" */
/** @import {Drill} from "../../coach/lessons.js" */
/** @import {Technique} from "../../coach/techniques.js" */
/** @import {Play} from "../../play/types.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { wrongMarks } from "../../board/answer.js";
import { linkSpot, sheetOf, WALL } from "../../board/spots.js";
import { timelineWith } from "../../board/timeline.js";
import { place } from "../../board/words.js";
import { KEY, LESSONS, TEXTS } from "../../coach/lessons.js";
import { tell, tellSteps } from "../../coach/panel.js";
import { point } from "../../coach/point.js";
import { placesOf, premisesOf } from "../../coach/slides.js";
import { TECHNIQUES } from "../../coach/techniques.js";
import { ask } from "../../platform/engine.js";
import { Refusal } from "../../platform/refusal.js";
import { onChange } from "../../platform/state.js";
import { sentences, t, tn } from "../../platform/words.js";
import { createGame } from "../../play/game.js";
import { back, more, names, playTogether } from "../../play/header.js";
import { note } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { DRAWING, tool } from "../../play/tools.js";
import { passingGame } from "../../saves/games.js";
import { markDone } from "../../saves/learnt.js";
import { pass } from "../../saves/path/passed.js";
import { lessonKey } from "../../saves/path/rules.js";
import { ICONS } from "../../shell/icons.js";
import { refresh } from "../../shell/router.js";
import { waitFor } from "../../shell/waiting.js";
import { hasLedTo, nextOffer } from "../../widgets/path/offers.js";

/**
 * Dealt before the page is left, so that a refusal leaves the board in hand.
 * @type {Drill | undefined}
 */
let dealt;

/** @type {(technique: string, pageSignal: AbortSignal) => Promise<Drill>} */
const deal = (technique, pageSignal) =>
  waitFor(t("Finding a drill"), pageSignal, (signal) => ask("drill", { technique }, { signal }));

/** @param {PageContext} context */
export async function page({ parts: [id, mode], signal }) {
  const technique = TECHNIQUES.find((each) => each.id === id);
  if (!technique) throw new Refusal(t("There is no such lesson."));
  const drilling = mode === "drill";
  const drill = drilling ? (dealt ?? (await deal(id, signal))) : LESSONS[id];
  dealt = undefined;
  pass({ key: lessonKey(id) });
  const { puzzle, position } = drill;
  const kept = passingGame(drill);
  kept.save({ timeline: timelineWith(puzzle, position) });
  const { nudge } = drill;
  const where = () =>
    tell(play, { title: t("Where to look"), text: nudge.where, highlight: { cells: nudge.area } });
  const showMe = () => tellSteps(play, nudge.steps, relight);
  const count = { number: TECHNIQUES.indexOf(technique) + 1, total: TECHNIQUES.length };
  const play = screen(createGame(kept, signal), signal, {
    title: technique.name,
    look: "lesson",
    header: [
      back({ label: t("Back to the lessons"), href: "#/lessons" }),
      names(drilling ? t("Drill") : t("Lesson {number} of {total}", count)),
      more(playTogether),
    ],
    notes: [note(taskOf(technique, drill, drilling))],
    switches: usualSwitches(),
    tools: [
      ...DRAWING,
      drilling && tool({ label: t("Where?"), icon: ICONS.hint, run: where }),
      tool({ label: t("Show me"), icon: ICONS.lamp, run: showMe }),
    ],
  });
  const lit = drilling ? null : litFor(drill);
  const relight = () => point(play.board, lit);
  supervise(play, technique, drill, drilling, relight);
  const offers = [
    { label: t("Drill"), href: `#/lesson/${id}/drill` },
    { label: t("Try it"), run: () => play.showPanel(null) },
  ];
  const idea = {
    title: t("The idea"),
    text: TEXTS[id],
    // The ring comes with the task, which says what it is.
    highlight: { ...lit, named: null },
    offers,
    onClose: relight,
  };
  return drilling ? play : { ...play, shown: () => tell(play, idea) };
}

/** What the step sets out from, with its amounts, and the cell to start in. @param {Drill} drill */
function litFor(drill) {
  const [step] = drill.nudge.steps;
  return { ...premisesOf(step), labels: step.figure.labels, named: drill.start };
}

/** @type {(technique: Technique, drill: Drill, drilling: boolean) => string} */
function taskOf({ idea }, drill, drilling) {
  const count = drill.goal.walls?.length ?? 0;

  const { gaps = [], inside = [], outside = [] } = drill.position;
  const task = drilling
    ? [idea, t("Find a place where this gives you wall, and draw it.")]
    : [
        tn(
          "Draw the link that this gives you, starting in the ringed cell at {place}.",
          "Draw the {count} links that this gives you, starting in the ringed cell at {place}.",
          count,
          { place: place(drill.start) },
        ),
      ];
  const hasCorners = inside.length + outside.length > 0;
  return sentences(...task, hasCorners && KEY.corners, gaps.length > 0 && KEY.gaps);
}

/**
 * @type {(play: Play, technique: Technique, drill: Drill, drilling: boolean, relight: () => void)
 *   => void}
 */
function supervise(play, technique, { solution, goal, accepted, nudge }, drilling, relight) {
  const { board } = play;
  const given = new Map(board.position.sheet);
  const wanted = sheetOf(goal);
  let counted = false;

  async function again() {
    dealt = await deal(technique.id, play.signal);
    history.replaceState(null, "", `#/lesson/${technique.id}/drill`);
    refresh();
  }

  /** @param {Link[]} others what was drawn in place of the coach's own choice */
  function praise(others) {
    if (!counted) markDone(technique.id, drilling);
    counted = true;
    const next = TECHNIQUES[TECHNIQUES.indexOf(technique) + 1];
    const inTurn = next
      ? { label: t("Next lesson"), href: `#/lesson/${next.id}` }
      : { label: t("All lessons"), href: "#/lessons" };
    const offers = [
      { label: drilling ? t("Another drill") : t("Try a drill"), run: again },
      hasLedTo(technique.id) ? nextOffer(true).command : inTurn,
    ];
    const title = t("Well done");
    if (others.length) {
      const text = t(
        "This technique gives that link too. Press “Show me” for the place that is meant.",
      );
      return tell(play, { title, text, highlight: { conclusion: { walls: others } }, offers });
    }
    const [first] = nudge.steps;
    const { labels, sum } = first.figure;
    const text = sentences(...nudge.steps.map((step) => step.text));
    const highlight = { ...premisesOf(first), labels, conclusion: goal };
    tell(play, { title, text, sum, highlight, offers });
  }

  function judge() {
    const { sheet, beforeTrial } = board.position;
    // A trial is for playing out what may be false, and is judged only if it is kept.
    if (beforeTrial) return;
    if ([...given].some(([spot, mark]) => sheet.get(spot) !== mark)) {
      board.dispatch({ type: "rewind", at: sheet.size ? board.timeline.at - 1 : 1 });
      return (
        sheet.size && play.say(t("The marks that were there at the start are right, and stay."))
      );
    }
    play.showPanel(null);
    const wrong = wrongMarks(board.position, solution);
    if (sheetOf(wrong).size) {
      point(board, { contradiction: placesOf(wrong) });
      return play.say(t("That cannot be right. Undo it, and look again."));
    }
    const missing = [...wanted.keys()].filter((link) => !sheet.has(link)).length;
    if (!missing) return praise([]);
    const others = accepted.filter(
      (link) => !wanted.has(linkSpot(link)) && sheet.has(linkSpot(link)),
    );
    if (others.length) return praise(others);
    relight();
    const drawn = [...sheet].some(([spot, mark]) => mark === WALL && !given.has(spot));
    if (missing < wanted.size)
      play.say(
        tn("Good. {count} more link to draw.", "Good. {count} more links to draw.", missing),
      );
    else if (drawn)
      play.say(
        t("That is wall too, but other steps must come before it. Press “Show me” for help."),
      );
  }

  onChange(play.game.lastMove, judge, play.signal);
  relight();
}
