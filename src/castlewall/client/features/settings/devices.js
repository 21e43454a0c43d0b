// Use on another device: a link that makes two devices one player or, with no server to keep them
// in step, one that holds what has been won.

import { h } from "../../platform/dom.js";
import { hasCopies, root } from "../../platform/host.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { alike, state } from "../../platform/state.js";
import { language, t } from "../../platform/words.js";
import { progressLink } from "../../saves/progress-link.js";
import { firstSolves } from "../../saves/solves/solves.js";
import { door } from "../../share/door.js";
import { isOnlyHere } from "../../share/network.js";
import { fitsQrCode, qrPicture } from "../../share/qr.js";
import { copyRow, OF_ANY_LINK } from "../../share/rows.js";
import { button } from "../../shell/controls.js";
import { confirm, openDialog } from "../../shell/dialog.js";
import { notify } from "../../shell/notices.js";
import {
  exchangeNow,
  exchangeSoon,
  expectDevice,
  inTurn,
  ownSystem,
  systemWords,
} from "../../widgets/copying.js";
import { exportFile } from "./transfer.js";

/** @typedef {{id: string, system: string, added: number}} Device */

const TITLE = t("Use on another device");
const HAVE_LINK = { label: t("I have a link"), href: "#/progress" };
const [WATCH_MS, INVITATION_MS] = [2500, 10 * 60_000];

export const openDevices = () => (hasCopies ? invite() : handOver());

/** @param {string} code @param {string} note */
function linkAndQr(code, note) {
  const text = `${root}#/progress/${code}`;
  const words = { heading: t("Link to my progress"), copy: t("Copy link"), ...OF_ANY_LINK };
  const qr = fitsQrCode(text)
    ? () => !isOnlyHere() && qrPicture(text)
    : h("small", {}, t("It is too long for a QR code, so send the link."));
  const row = copyRow(words, { text, notes: [note] }, "primary");
  return h("div", { class: "own-link" }, row, qr, door());
}

async function handOver() {
  const code = await progressLink();
  const holds = t(
    "It holds your levels, solves, streak, lessons and settings, for anyone who has it. " +
      "Boards in progress, drafts and packs need a file: use Export here, and Import there.",
  );
  const tooMuch = t(
    "You have won more than a link can hold, so a file is needed: " +
      "use Export here, and Import there.",
  );
  openDialog(
    TITLE,
    code ? linkAndQr(code, holds) : h("p", {}, tooMuch),
    h(
      "div",
      { class: "actions" },
      button({ label: t("Export"), run: exportFile }),
      button(HAVE_LINK),
    ),
  );
}

/** @returns {Promise<Device[]>} */
const fetchDevices = async () => (await askServer("app/devices")).devices;

async function invite() {
  // A copy that is too large must not keep a player from their list of devices.
  await unlessAway(exchangeNow());
  const body = { system: ownSystem(), solves: firstSolves().length };
  const { code } = await inTurn(() => askServer("app/devices/invite", { body }));
  const [devices, ended] = [state(await fetchDevices()), state("")];
  const end = Date.now() + INVITATION_MS;
  expectDevice();
  const note = t(
    "Open it on your other device. It works once, for ten minutes. Whoever uses it plays as you, " +
      "with your boards, drafts and packs, so give it to nobody else.",
  );
  const offer = linkAndQr(code, note);
  const dialog = openDialog(
    TITLE,
    () => (ended.get() ? h("p", { role: "status" }, ended.get()) : offer),
    () => devices.get().length > 0 && deviceList(devices.get(), unlink),
    h("div", { class: "actions" }, button(HAVE_LINK)),
  );

  /** @param {string | null} id null is this device */
  async function unlink(id) {
    const text = t(
      "Each side keeps the progress that it has, and they go separate ways. Your name and " +
        "records stay with the devices that are not unlinked.",
    );
    const title = id ? t("Unlink that device?") : t("Unlink this device?");
    if (!(await confirm({ title, text, yes: t("Unlink") }))) return;
    await unlessAway(exchangeNow());
    await inTurn(() => askServer("app/devices/unlink", { body: { id } }));
    exchangeSoon();
    dialog.close();
    notify(t("The device is unlinked."), "done");
  }

  async function watch() {
    if (!dialog.open) return;
    const found = (await unlessAway(fetchDevices())) ?? devices.get();
    if (found.length > devices.get().length) {
      ended.set(t("The devices are linked, and keep each other up to date."));
      exchangeSoon();
    } else if (Date.now() > end)
      ended.set(t("That link has run out. Open this again for a new one."));
    else setTimeout(watch, WATCH_MS);
    if (!alike(found, devices.get())) devices.set(found);
  }
  setTimeout(watch, WATCH_MS);
}

/** @param {Device[]} devices @param {(id: string | null) => unknown} unlink */
function deviceList(devices, unlink) {
  /** @type {(id: string | null, name: string, note?: string) => HTMLElement} */
  const row = (id, name, note) =>
    h(
      "li",
      {},
      h("span", {}, name, note && h("small", {}, note)),
      button({ label: t("Unlink"), run: () => unlink(id) }),
    );
  const since = (/** @type {number} */ added) =>
    t("Since {date}", {
      date: new Date(added).toLocaleDateString(language, { dateStyle: "medium" }),
    });
  return h(
    "section",
    { class: "devices" },
    h("h3", {}, t("Linked devices")),
    h(
      "ul",
      {},
      row(null, t("This device")),
      ...devices.map(({ id, system, added }) => row(id, systemWords(system), since(added))),
    ),
  );
}
