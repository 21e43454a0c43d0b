// For a host: #/host and #/host/new/PACK set a contest up, and #/host/CODE runs it. That page is
// meant for a projector, so the secret of #/host/CODE/SECRET is kept and taken out of the address.

/** @import {Command, PageContext} from "../../shell/types.js" */
/** @import {Contest} from "./contest.js" */
import { fill, h } from "../../platform/dom.js";
import { root } from "../../platform/host.js";
import { codeIn } from "../../platform/live.js";
import { Setback } from "../../platform/refusal.js";
import { askServer, ServerGone, unlessAway } from "../../platform/server.js";
import { t } from "../../platform/words.js";
import { doubtWords } from "../../play/packs.js";
import { button } from "../../shell/controls.js";
import { openMenu } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { invite } from "../../shell/invite.js";
import { checkOffered, contestAt } from "./contest.js";
import { hostCommands } from "./host-commands.js";
import { keep, keptOf } from "./kept.js";
import { page as playersPage } from "./page.js";
import { countdown, factWords, rebuildOn, trouble, write } from "./parts.js";
import { setup } from "./setup.js";
import { projected } from "./standings.js";

const CROWD = 40;

/** @param {PageContext} context */
export async function page(context) {
  const { parts, signal } = context;
  checkOffered();
  if (!parts[0] || parts[0] === "new") return setup(parts[1], signal);
  const code = codeIn(parts[0]);
  if (parts[1]) await takeSecret(code, codeIn(parts[1]), signal);
  const secret = keptOf(code)?.secret;
  if (secret) return hostPage(await contestAt(code, signal), secret, signal);
  // Someone has typed the address that the projector shows.
  history.replaceState(null, "", `#/contest/${code}`);
  return playersPage({ ...context, parts: [code] });
}

/**
 * A wrong one must not take the place of the right one.
 * @param {string} code @param {string} secret @param {AbortSignal} signal
 */
async function takeSecret(code, secret, signal) {
  history.replaceState(null, "", `#/host/${code}`);
  await askServer(`app/contests/${code}/players`, { body: { secret }, signal }).catch((error) => {
    // Another try will not find it in the address.
    const unjudged = error instanceof ServerGone || error instanceof Setback;
    if (!unjudged || keptOf(code)?.secret) throw error;
  });
  keep(code, { secret });
}

/** @param {Contest} contest @param {string} secret @param {AbortSignal} signal */
async function hostPage(contest, secret, signal) {
  const [facts, doubt] = [h("p", { class: "soft" }), h("p", { class: "refusal" })];
  const status = h("p", { class: "status", role: "status" });
  const actions = h("div", { class: "actions" });
  const joining = h(
    "aside",
    { "aria-label": t("How to join") },
    invite(`#/contest/${contest.code}`),
  );
  const element = h("div", { class: "contest hosting" });
  const commands = hostCommands(contest, secret);
  const doubtful = (await unlessAway(contest.ask("players", { secret })))?.doubtful ?? [];
  /** Until the host chooses. @type {boolean | undefined} */
  let invites;
  // For those who have to type it.
  const address = [`${root}#/contest/`, h("wbr"), contest.code];
  joining.append(h("p", { class: "address", translate: "no" }, ...address));

  function toggleInvite() {
    invites = Boolean(joining.hidden);
    draw();
  }

  function menu() {
    const label = joining.hidden ? t("Show the QR code") : t("Hide the QR code");
    const full = () => document.documentElement.requestFullscreen().catch(() => {});
    /** @type {(Command | false)[]} */
    const entries = [
      contest.state.phase !== "waiting" && { label, run: toggleInvite },
      document.fullscreenEnabled && { label: t("Full screen"), run: full },
      contest.state.phase === "running" && commands.download,
      commands.secretLink,
      { label: t("To the players’ page"), href: `#/contest/${contest.code}` },
      { label: t("Your contests"), href: "#/host" },
      commands.erase,
    ];
    openMenu(
      contest.title,
      entries.flatMap((entry) => entry || []),
    );
  }

  function draw() {
    const { phase, players } = contest.state;
    const waiting = players.length ? "" : t("Nobody has joined yet.");
    write(facts, factWords(contest));
    write(status, { waiting, running: "", over: t("The round is over.") }[phase]);
    write(doubt, phase === "waiting" ? doubtWords(doubtful) : "");
    element.dataset.phase = phase;
    // Latecomers still need the code, but a crowd needs the room.
    const usual = phase === "waiting" || (phase === "running" && players.length <= CROWD);
    joining.hidden = !(invites ?? usual);
  }

  function drawActions() {
    const { start, secretLink, addTime, end, download, players } = commands;
    const walkthroughs = { label: t("Walkthroughs"), href: `#/contest/${contest.code}` };
    const { phase } = contest.state;
    const [first, second] = {
      waiting: [start, secretLink],
      running: [addTime, end],
      over: [download, walkthroughs],
    }[phase];
    const more = button({ label: t("More"), icon: ICONS.more, run: menu }, "bare quiet");
    const look = phase === "running" ? "" : "primary";
    fill(actions, button(first, look), button(second), button(players), more);
  }

  rebuildOn(contest, signal, actions, () => contest.state.phase, drawActions);
  contest.follow(draw, signal);
  const names = h("div", {}, h("h1", { dir: "auto" }, contest.title), facts);
  fill(
    element,
    h("header", {}, names, countdown(contest, signal), actions),
    trouble(contest, signal),
    doubt,
    h("div", { class: "floor" }, joining, h("div", {}, status, projected(contest, signal))),
  );
  // Escape closes dialogs and full screen, and one too many must not take the standings away.
  element.append(h("span", { "data-up": true, hidden: true }));
  return { title: contest.title, element };
}
