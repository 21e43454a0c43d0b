// A shared board, at #/together/CODE.

import { randomText } from "../../platform/base64.js";
/** @import {PageContext} from "../../shell/types.js" */
import { hasRooms, hasServer } from "../../platform/host.js";
import { codeIn, openLine } from "../../platform/live.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { onChange, state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { askFirst } from "../../ranked/at-stake.js";
import { KEPT_MS, openOutbox } from "../../saves/rooms.js";
import { dropVisit, noteVisit } from "../../saves/visits.js";
import { keepVisit, lastVisit } from "./keeping.js";
import { createReplica } from "./replica.js";
import { sharedScreen } from "./screen.js";

/** The codes of boards for which the player has agreed to give up a rank. */
const agreed = new Set();

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  if (!hasServer) throw new Refusal(t("Playing together needs a server, and this site has none."));
  if (!hasRooms) throw new Refusal(t("Playing together is turned off on this server."));
  const code = codeIn(parts[0]);
  const href = `#/together/${code}`;
  const path = `app/together/${code}${agreed.has(code) ? "?agreed=true" : ""}`;
  const found = lastVisit(code) ?? (await askServer(path, { signal }));
  if (found.at_stake) {
    return askFirst(t("Join this shared board?"), found.at_stake, t("Join"), () =>
      agreed.add(code),
    );
  }
  /** @type {import("./keeping.js").Visit} */
  const visit = { player: randomText(18), ...found };
  const known = state(Boolean(visit.memory));
  const outbox = openOutbox(code);
  const send = (/** @type {object} */ message) => line.send(message);
  const replica = createReplica({ send, outbox, newId: () => randomText(9) }, visit.memory);
  const room = { code, puzzle: visit.puzzle, replica, send, isKnown: known.get };
  const screen = sharedScreen(room, signal);

  const keep = () =>
    keepVisit(code, { ...visit, memory: known.get() ? replica.memory() : undefined });
  keep();
  addEventListener("pagehide", keep, { signal });
  document.addEventListener("visibilitychange", keep, { signal });
  signal.addEventListener("abort", keep);

  /** The page is shown once the first try has had an outcome. @type {(why?: string) => void} */
  let tried = () => {};
  /** @type {Promise<string | undefined>} */
  const firstTry = new Promise((resolve) => {
    tried = resolve;
  });
  const line = openLine(`app/live/together/${code}`, {
    signal,
    onOpen: () => line.send({ type: "hello", player: visit.player }),
    onMessage(message) {
      const before = replica.shown.sheet;
      if (message.type === "board") known.set(true);
      replica.hear(message);
      screen.hear(message, before);
      tried();
    },
    onDown(why) {
      replica.lose();
      screen.lose(why);
      tried();
    },
    onRefused(why) {
      replica.lose();
      screen.end(why);
      dropVisit(href);
      tried(why);
    },
  });
  const refusal = await firstTry;
  if (refusal) throw new Refusal(refusal);
  const { isWon } = screen.play.game;
  const leadBack = () =>
    isWon() ? dropVisit(href) : noteVisit({ href, until: Date.now() + KEPT_MS });
  leadBack();
  onChange(isWon, leadBack, signal);
  return screen.play;
}
