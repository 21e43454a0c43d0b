// A shared board, at #/together/CODE.

/** @import {PageContext} from "../../shell/types.js" */
import { hasRooms, hasServer } from "../../platform/host.js";
import { codeIn, openLine } from "../../platform/live.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { t } from "../../platform/words.js";
import { keepVisit, lastVisit, openOutbox, randomText } from "./keeping.js";
import { createReplica } from "./replica.js";
import { sharedScreen } from "./screen.js";

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  if (!hasServer) throw new Refusal(t("Playing together needs a server, and this site has none."));
  if (!hasRooms) throw new Refusal(t("Playing together is turned off on this server."));
  const code = codeIn(parts[0]);
  /** @type {import("./keeping.js").Visit} */
  const visit = lastVisit(code) ?? {
    player: randomText(18),
    puzzle: (await askServer(`app/together/${code}`, { signal })).puzzle,
  };
  let known = Boolean(visit.memory);
  const outbox = openOutbox(code);
  const send = (/** @type {object} */ message) => line.send(message);
  const replica = createReplica({ send, outbox, newId: () => randomText(9) }, visit.memory);
  const room = { code, puzzle: visit.puzzle, replica, send, isKnown: () => known };
  const screen = sharedScreen(room, signal);

  const keep = () => keepVisit(code, { ...visit, memory: known ? replica.memory() : undefined });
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
      known ||= message.type === "board";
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
      tried(why);
    },
  });
  const refusal = await firstTry;
  if (refusal) throw new Refusal(refusal);
  return screen.play;
}
