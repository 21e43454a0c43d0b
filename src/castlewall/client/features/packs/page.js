// #/packs/ID shows a pack, #/packs/ID/3 plays its third board, and #/packs/ID/edit makes it.

import { load } from "../../platform/load.js";
/** @import {Pack} from "../../saves/packs.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { finish, replay, review, timeAndHelp } from "../../play/finish.js";
import { createGame } from "../../play/game.js";
import { usualHeader } from "../../play/header.js";
import { difficulty, doubt, key } from "../../play/notes.js";
import { screen } from "../../play/screen.js";
import { usualSwitches } from "../../play/switches.js";
import { USUAL_TOOLS } from "../../play/tools.js";
import { newId } from "../../saves/ids.js";
import { VERDICTS } from "../../saves/opened-boards.js";
import {
  findPack,
  nextUnsolved,
  packedGame,
  packedTitle,
  packTitle,
  solvedCount,
} from "../../saves/packs.js";
import { ICONS } from "../../shell/icons.js";
import { editCopy } from "../../widgets/edit-copy.js";
import { overview } from "./overview.js";

/** @param {PageContext} context */
export async function page({ parts: [id, part], signal }) {
  const pack = findPack(id);
  if (id === "new" || (part === "edit" && (!pack || pack.own))) {
    const { maker } = await load(import("./maker.js"));
    const made = id === "new" ? newId() : id;
    history.replaceState(null, "", `#/packs/${made}/edit`);
    return maker(made, signal);
  }
  if (!pack) {
    throw new Refusal(
      t("This browser does not have that pack. Share gives a link that works anywhere."),
    );
  }
  if (!part) return overview(id, pack, signal);
  if (!pack.boards[Number(part) - 1]) throw new Refusal(t("The pack has no such board."));
  return playBoard(id, pack, Number(part) - 1, signal);
}

/** @param {string} id @param {Pack} pack @param {number} index @param {AbortSignal} signal */
function playBoard(id, pack, index, signal) {
  const game = createGame(packedGame(pack, index), signal);
  const up = { label: t("Back to the pack"), href: `#/packs/${id}` };
  const place = t("{number} of {count}", { number: index + 1, count: pack.boards.length });
  const edit = { label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(game.puzzle) };
  const eyebrow = () =>
    [place, VERDICTS[game.kept.now.verdict ?? "unique"] || packTitle(pack)].join(" · ");
  const next = () => nextUnsolved(pack, index + 1) + 1;
  const onward = () =>
    next() > 0 && {
      command: { label: t("Next board"), href: `${up.href}/${next()}` },
      why: solvedCount(pack),
    };
  return screen(game, signal, {
    title: packedTitle(game.puzzle, index + 1),
    look: "in-pack",
    header: usualHeader(up, eyebrow, edit),
    notes: [doubt, key, difficulty],
    switches: usualSwitches(),
    tools: USUAL_TOOLS,
    finish: finish({
      heading: () => !next() && t("The whole pack is solved"),
      lines: [timeAndHelp],
      onward,
      actions: [replay, review(up)],
    }),
  });
}
