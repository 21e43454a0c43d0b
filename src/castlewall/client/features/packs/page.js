// #/packs/ID shows a pack, #/packs/ID/3 plays its third board, and #/packs/ID/edit makes it.

/** @import {Pack} from "../../play/packs.js" */
/** @import {PageContext} from "../../shell/types.js" */
import { Refusal } from "../../platform/refusal.js";
import { t } from "../../platform/words.js";
import { showDifficulty } from "../../play/difficulty.js";
import { editCopy } from "../../play/drafts.js";
import { nextUnsolved, packAt, packedGame, packTitle } from "../../play/packs.js";
import { playScreen } from "../../play/screen.js";
import { ICONS } from "../../shell/icons.js";
import { maker, newId } from "./maker.js";
import { overview } from "./overview.js";

/** @param {PageContext} context */
export function page({ parts: [given, part], signal }) {
  const id = given === "new" ? newId() : given;
  if (id !== given) history.replaceState(null, "", `#/packs/${id}/edit`);
  const pack = packAt(id).read();
  if (id !== given || (part === "edit" && (!pack || pack.own))) return maker(id, signal);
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
  const [game, options] = packedGame(pack, index, signal);
  const up = { label: t("Back to the pack"), href: `#/packs/${id}` };
  const place = t("{number} of {count}", { number: index + 1, count: pack.boards.length });
  const screen = playScreen(
    game,
    {
      ...options,
      eyebrow: `${place} · ${packTitle(pack)}`,
      up,
      menu: () => [
        { label: t("Edit a copy"), icon: ICONS.pen, run: () => editCopy(game.now.puzzle) },
      ],
      finish({ replay }) {
        const next = nextUnsolved(pack, index + 1);
        const again = { label: t("Replay"), icon: ICONS.again, run: replay };
        const href = `#/packs/${id}/${next + 1}`;
        return next < 0
          ? { heading: t("The whole pack is solved"), actions: [up, again] }
          : { actions: [{ label: t("Next board"), icon: ICONS.onward, href }, again] };
      },
    },
    signal,
  );
  screen.element.classList.add("in-pack");
  showDifficulty(screen);
  return screen;
}
