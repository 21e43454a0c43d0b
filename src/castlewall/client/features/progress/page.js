// The other end of "Use on another device". It says what a link would do, and asks.

/** @import {PageContext} from "../../shell/types.js" */
/** @import {Child} from "../../platform/dom.js" */
import { isAllSaved } from "../../platform/browser-storage.js";
import { h } from "../../platform/dom.js";
import { hasCopies } from "../../platform/host.js";
import { Refusal } from "../../platform/refusal.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { firstWanted, t, tn, wantedLanguage } from "../../platform/words.js";
import { isFinal } from "../../saves/copy.js";
import { DAMAGED, readProgressLink } from "../../saves/progress-link.js";
import { changeSettings, settings } from "../../saves/settings.js";
import { addProgress } from "../../saves/transfer.js";
import { button } from "../../shell/controls.js";
import { labelled, submitOnEnter } from "../../shell/fields.js";
import { notify } from "../../shell/notices.js";
import { refresh } from "../../shell/router.js";
import {
  exchangeNow,
  exchangeSoon,
  expectWork,
  inTurn,
  ownSystem,
  systemWords,
} from "../../widgets/copying.js";

/** @param {PageContext} context */
export function page({ parts }) {
  if (!parts[0]) return askForLink();
  return /^\d{1,3}$/.test(parts[0]) ? offerWins(parts) : offerToLink(parts[0]);
}

/** @param {string} title @param {Child[]} content */
const card = (title, ...content) => ({
  title,
  element: h(
    "section",
    { class: "page narrow" },
    h("h1", {}, title),
    h("div", { class: "card form" }, ...content),
  ),
});

/** An app on the Home Screen opens no links, so there one has to be pasted. */
function askForLink() {
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const field = h("input", { class: "field", ...plain });
  function run() {
    // A mail program may have broken it into lines.
    const found = /#\/progress\/(\d{1,3}\/[\w-]*|[\w-]{1,22})/.exec(field.value.replace(/\s/g, ""));
    if (!found) throw new Refusal(t("That is not a link from “Use on another device”."));
    location.hash = found[0];
  }
  const go = button({ label: t("Open the link"), run }, "primary");
  const how = t(
    "Where you have played so far, open Settings and choose “Use on another device”. " +
      "Copy the link there, and paste it here.",
  );
  const shown = card(
    t("Bring my progress"),
    h("p", {}, how),
    labelled(t("Link to my progress"), field),
    h("div", { class: "actions" }, go),
  );
  submitOnEnter(shown.element, go);
  return shown;
}

/** @param {number} count */
const solvedWords = (count) => tn("{count} board solved", "{count} boards solved", count);

/** @type {(title: string, whose: Child[], texts: (string | false)[], add: () => unknown) => any} */
function question(title, whose, texts, add) {
  async function run() {
    await add();
    // The link is not left in the history.
    history.replaceState(null, "", "#/");
    if (wantedLanguage() !== firstWanted && isAllSaved()) return location.reload();
    await refresh();
    notify(t("Your progress is added."), "done");
  }
  return card(
    title,
    h("h2", {}, ...whose),
    ...texts.map((text) => text && h("p", {}, text)),
    h(
      "div",
      { class: "actions" },
      button({ label: t("Cancel"), href: "#/" }),
      button({ label: t("Add my progress"), run }, "primary"),
    ),
  );
}

/** @param {string[]} parts */
async function offerWins(parts) {
  const { file, solves } = await readProgressLink(parts);
  const name = file.records.settings?.name;
  const text = t(
    "This link holds levels, solves, lessons and settings. They join what is here, and " +
      "nothing is lost. Add them only if they are your own.",
  );
  const whose = [name && h("bdi", {}, name), name && " · ", solvedWords(solves)];
  return question(t("Add this progress?"), whose, [text], () => addProgress(file));
}

/** @param {string} typed It may have the end of a sentence after it. */
async function offerToLink(typed) {
  const code = /^[\w-]{22}(?![\w-])/.exec(typed)?.[0];
  if (!code) throw new Refusal(DAMAGED);
  if (!hasCopies) throw new Refusal(t("This server keeps no progress, and links no devices."));
  const body = { code, system: ownSystem() };
  const found = await inTurn(() => askServer("app/devices/look", { body }));
  if (found.yours) {
    exchangeSoon();
    throw new Refusal(t("This device has that progress already. Open the link on your other one."));
  }
  const name = h("bdi", {}, found.name ?? t("A player with no name"));
  const whose = [name, " · ", systemWords(found.system), " · ", solvedWords(found.solves)];
  const texts = [
    t(
      "This device and that one become one player. The progress of both is joined and kept in " +
        "step through the server, with boards in progress, drafts and packs. Nothing is lost.",
    ),
    t("The boards, drafts and packs of that device come once the game is open on it."),
    found.leaves && t("This device leaves those that it is linked with now."),
    t("Go on only if you have just made this link yourself."),
  ];
  return question(t("Join this player?"), whose, texts, async () => {
    // Its own copy ends, so it needs all of that first.
    await exchangeNow().catch((error) => {
      if (!isFinal(error)) throw error;
    });
    const { name } = await inTurn(() => askServer("app/devices/join", { body }));
    await unlessAway(exchangeNow());
    if (name && name !== settings().name) changeSettings({ name });
    expectWork();
  });
}
