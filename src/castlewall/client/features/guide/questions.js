import { h } from "../../platform/dom.js";
import { hasServer } from "../../platform/host.js";
import { t } from "../../platform/words.js";

const QUESTIONS = [
  [
    t("What does a number count?"),
    t(
      "Links, not cells: each link of wall that lies along the arrow’s ray, in every stretch " +
        "up to the edge, past other clues too. Wall that only crosses the ray counts nothing.",
    ),
  ],
  [
    t("Must the wall visit every cell?"),
    t(
      "No. In Yajilin each cell is on the loop or shaded, but here any number of cells may " +
        "stay empty, inside the wall or out.",
    ),
  ],
  [
    t("Will I ever have to guess?"),
    t(
      "No. Each of our boards has one answer, and is shown only after reasoning alone has " +
        "finished it.",
    ),
  ],
  [
    t("What does each level need?"),
    t(
      "Levels 1 to 3 need only direct steps. Levels 4 and 5 need a bottleneck: the one way " +
        "left to join up the inside, or the outside. Levels 6 to 8 need more and more what-ifs, " +
        "each short enough to follow in your head. A counting technique from the lessons often " +
        "stands in for a what-if, so the coach may need none.",
    ),
  ],
  [
    t("When does a clue turn red?"),
    t(
      "At once, if its ray has too much wall. Too little wall and a wrong side are judged only " +
        "when all your wall is one loop.",
    ),
  ],
  [
    t("Are the atlas’s later shelves harder?"),
    t(
      "Not always. A shelf tells you the size of its charts, and there are easy and tricky " +
        "ones on each.",
    ),
  ],
  [
    t("Does Restart reset the clock?"),
    t(
      "No. It wipes the board and nothing else: the clock runs on, hints stay used, and Undo " +
        "brings your wall back.",
    ),
  ],
  [
    t("What is Practice?"),
    t(
      "A chart that you have solved, on an empty board with no clock. Your first finish stays " +
        "as it was.",
    ),
  ],
  [
    t("Can I play on a phone?"),
    hasServer
      ? t(
          "Yes, upright or sideways. Add the game to your home screen, and most of it works " +
            "with no network too.",
        )
      : t(
          "Yes, upright or sideways. Add the game to your home screen, and it works with no " +
            "network too.",
        ),
  ],
  [
    t("What does it cost?"),
    hasServer
      ? t(
          "Nothing, and there is no account. Your browser keeps your progress. The settings say " +
            "whether a server has a copy, and can pass it to another device.",
        )
      : t(
          "Nothing, and there is no account. Your browser keeps your progress, and the settings " +
            "can pass it to another device.",
        ),
  ],
];

export function questions() {
  const all = QUESTIONS.map(([question, answer]) =>
    h("div", {}, h("dt", {}, question), h("dd", {}, answer)),
  );
  return [h("dl", { class: "questions" }, ...all)];
}

const RANKED = [
  t(
    "Each chart of the atlas, and each daily board, has a record: the quickest unbroken first " +
      "attempt by anyone who plays here. The clock starts when you pick the chart. You can hide " +
      "it in the settings, and it still runs. If you set a record, you are asked for a name.",
  ),
  t(
    "An attempt becomes unranked if you reload, pause, leave or use help. It also does if the " +
      "device sleeps, its clock jumps or the server cannot be reached. It still counts as " +
      "solved and shows your time, but sets no record.",
  ),
];
const TIMED = t(
  "Each chart of the atlas, and each daily board, keeps the time of your first solve. The " +
    "clock starts when you pick the chart. You can hide it in the settings, and it still runs.",
);
const PRACTICE = t(
  "A solved chart opens as Practice: an empty board, no clock, and your first finish stays as " +
    "it was.",
);

export const records = () =>
  [...(hasServer ? RANKED : [TIMED]), PRACTICE].map((text) => h("p", {}, text));
