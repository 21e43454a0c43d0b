// The host's list of the players, to rename or remove them. It may be on the projector.

import { fill, h } from "../../platform/dom.js";
import { language, t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { labelled, submitOnEnter } from "../../shell/fields.js";

/**
 * @typedef {{id: number, name: string, removed: boolean, helped: boolean,
 *   finishes: Record<number, number>}} Entry Of a removed name, only a letter is told.
 * @typedef {(action: string, values?: object) => Promise<any>} Ask
 */

/** @type {(one: Entry, other: Entry) => number} */
export const byName = (one, other) =>
  one.name.localeCompare(other.name, language, { numeric: true });

/** @param {Ask} ask */
export async function openPlayers(ask) {
  /** @type {Entry[]} */
  const players = (await ask("players")).players.sort(byName);
  const list = h("ul", { class: "roll" }, ...players.map((entry) => item(entry, ask)));
  openDialog(t("Players"), players.length ? list : h("p", {}, t("Nobody has joined yet.")));
}

/** @param {Entry} entry @param {Ask} ask */
function item(entry, ask) {
  const element = h("li");

  /** A slip is put right by the same button. */
  async function remove() {
    await ask("remove", { player: entry.id, removed: !entry.removed });
    const { players } = await ask("players");
    Object.assign(
      entry,
      players.find((/** @type {Entry} */ { id }) => id === entry.id),
    );
    draw()[1].focus();
  }

  function rename() {
    const field = h("input", { class: "field", value: entry.name, dir: "auto" });
    async function run() {
      await ask("rename", { player: entry.id, name: field.value });
      entry.name = field.value;
      dialog.close();
      draw()[0].focus();
    }
    const save = button({ label: t("Save"), run }, "primary");
    const form = h("div", { class: "form" }, labelled(t("Name"), field), save);
    const dialog = openDialog(t("Rename"), submitOnEnter(form, save));
    field.focus();
    field.select();
  }

  function draw() {
    const { name, removed } = entry;
    const buttons = [
      button({ label: t("Rename"), run: rename }, "quiet"),
      button({ label: removed ? t("Put back") : t("Remove"), run: remove }, "quiet"),
    ];
    buttons[0].ariaLabel = t("Rename {name}", { name });
    buttons[1].ariaLabel = removed ? t("Put back {name}", { name }) : t("Remove {name}", { name });
    const note = removed && h("small", {}, t("Removed"));
    element.classList.toggle("removed", removed);
    fill(element, h("div", {}, h("bdi", {}, name), note), ...buttons.slice(removed ? 1 : 0));
    return buttons;
  }

  draw();
  return element;
}
