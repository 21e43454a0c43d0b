// Share, for a pack: its file, and its link while that fits in a message.

/** @import {Pack} from "../../saves/packs.js" */
import { download, h } from "../../platform/dom.js";
import { ask } from "../../platform/engine.js";
import { t } from "../../platform/words.js";
import { doubtfulBoards, doubtWords, packTitle, puzzlesText } from "../../saves/packs.js";
import { embedSection } from "../../share/embedding.js";
import { onlyHereNote } from "../../share/network.js";
import { folded, linkRow } from "../../share/rows.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";

/** In letters. Chat apps cut a longer message short, and Safari a longer address. */
const [LONGEST_LINK, LONGEST_ADDRESS] = [4000, 64_000];

/** @param {Pack} pack @param {AbortSignal} signal */
export async function sharePack(pack, signal) {
  const { title, author, about, boards } = pack;
  const text = puzzlesText(boards.map(({ puzzle }) => puzzle));
  const { file, link } = await ask("pack", { text, title, author, about }, { signal });
  const name = `${
    title
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "pack"
  }.json`;
  const run = () => download(name, new Blob([file], { type: "application/json" }));
  const [fits, doubt] = [link.length <= LONGEST_LINK, doubtWords(doubtfulBoards(boards))];
  const save = button({ label: t("Save as a file"), run }, fits ? "" : "primary");
  const notes = [t("It holds the whole pack, and none of your progress."), onlyHereNote];
  const lead = fits
    ? [linkRow(t("Castle Wall"), { text: link, notes }, "primary")]
    : [
        h(
          "p",
          { class: "soft" },
          t("This pack is too large for a link. Send its file, which Open reads."),
        ),
        save,
      ];
  openDialog(
    t("Share this pack"),
    doubt && h("p", { class: "refusal" }, doubt),
    ...lead,
    h(
      "div",
      {},
      fits && folded(t("File"), save),
      link.length <= LONGEST_ADDRESS && embedSection(link, packTitle(pack)),
    ),
  );
}
