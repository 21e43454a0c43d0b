// Export, Import and Erase.

import { isAllSaved } from "../../platform/browser-storage.js";
import { download, h } from "../../platform/dom.js";
import { hasCopies, hasServer } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer } from "../../platform/server.js";
import { today } from "../../platform/today.js";
import { firstWanted, t, tn, wantedLanguage } from "../../platform/words.js";
import { allKept } from "../../saves/contests.js";
import { isFinal } from "../../saves/copy.js";
import { copyState, randomCode } from "../../saves/copy-state.js";
import {
  bringBack,
  canBringBack,
  erase,
  expectErasure,
  receipts,
  relink,
} from "../../saves/erase.js";
import { addProgress, allProgress, FAULTS, FORMAT } from "../../saves/transfer.js";
import { button } from "../../shell/controls.js";
import { confirm } from "../../shell/dialog.js";
import { fileButton, toggle } from "../../shell/fields.js";
import { notify } from "../../shell/notices.js";
import { mayLeavePage, refresh } from "../../shell/router.js";
import { exchangeNow, exchangeSoon, inTurn } from "../../widgets/copying.js";
import { reloadAndResume } from "./resume.js";

/** Many times what any browser would have stored. */
const LARGEST_FILE = 50 * 2 ** 20;
const BRING_BACK = { label: t("Bring it back"), run: takeBack };

export const transferButtons = () => [
  h(
    "div",
    { class: "actions" },
    button({ label: t("Export"), run: exportFile }),
    fileButton({ label: t("Import") }, importFile),
    button({ label: t("Erase"), run: askAndErase }, "danger"),
  ),
  () =>
    canBringBack() &&
    h("small", {}, t("What you erased can be brought back until this tab closes.")),
  () => canBringBack() && h("div", { class: "actions" }, button(BRING_BACK)),
];

export function exportFile() {
  const { progress, unread } = allProgress();
  const file = new Blob([JSON.stringify(progress)], { type: "application/json" });
  download(`${FORMAT}-${today()}.json`, file);
  if (!unread) return;
  notify(
    tn(
      "The file leaves out {count} saved item that this version cannot read.",
      "The file leaves out {count} saved items that this version cannot read.",
      unread,
    ),
  );
}

/** @param {File} file */
async function importFile(file) {
  if (!(await mayLeavePage())) return;
  const progress = file.size <= LARGEST_FILE && (await new Response(file).json().catch(() => null));
  if (!progress) throw new Refusal(FAULTS.foreign);
  await showAdded(() => addProgress(progress), t("Your progress is imported."));
}

/** @param {() => void} add @param {string} done */
async function showAdded(add, done) {
  const before = document.querySelector(".notice.storage");
  add();
  if (wantedLanguage() !== firstWanted && isAllSaved()) return reloadAndResume(true);
  await refresh();
  // What storage had to say matters more.
  const now = document.querySelector(".notice.storage");
  if (!now || now === before) notify(done, "done");
}

async function askAndErase() {
  let records = false;
  const switchForRecords =
    hasServer &&
    toggle(
      t("Erase my records too"),
      t(
        "Take my name and times off the server, and out of any contest. " +
          "Otherwise they stay, and the atlas still shows " +
          "those charts as solved.",
      ),
      false,
      (on) => {
        records = on;
      },
    );
  const text = t(
    "Your levels, boards, drafts, packs, statistics, settings, contests and unsent moves in this " +
      "browser will all go. You can bring them back until this tab closes.",
  );
  const copy =
    hasCopies &&
    h(
      "p",
      {},
      copyState.read().linked
        ? t(
            "The server’s copy goes too, and this device is unlinked. Your other devices keep " +
              "what they have, and copy it to the server again.",
          )
        : t("The server’s copy goes too. Any linked device keeps what it has."),
    );
  const hosted =
    allKept().some(({ secret }) => secret) &&
    h(
      "p",
      {},
      t("This browser will no longer be the host of your contests. Download their results first."),
    );
  const more = () => [hosted, copy, switchForRecords];
  const question = { title: t("Erase all progress?"), text, more, yes: t("Erase") };
  if (!(await confirm({ ...question, danger: true, waits: true })) || !(await mayLeavePage()))
    return;
  // In its turn, or an exchange could fill the copy again between the two.
  if (records) await inTurn(async () => erase(await eraseRecords()));
  else erase(null);
  if (hasCopies) exchangeSoon();
  await refresh();
  const done = records
    ? t("All progress is erased.")
    : t("All progress in this browser is erased.");
  notify(done, "effect", BRING_BACK);
}

/** Gives the receipt. @returns {Promise<string | null>} */
async function eraseRecords() {
  const salt = randomCode();
  const { receipt } = await askServer("app/forget", { body: { salt, trial: true } });
  if (receipt) expectErasure(receipt);
  return (await askServer("app/forget", { body: { salt } })).receipt;
}

async function takeBack() {
  if (!(await mayLeavePage())) return;
  relink();
  // A receipt serves only the player whose it is.
  if (hasCopies && receipts().length) await exchangeNow();
  for (const { receipt, unsure } of receipts()) {
    await askServer("app/remember", { body: { receipt } }).catch((error) => {
      if (!(unsure && isFinal(error))) throw error;
    });
  }
  await showAdded(bringBack, t("Your progress is back."));
  if (hasCopies) exchangeSoon();
}
