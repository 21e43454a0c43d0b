// For a host: #/host and #/host/new/PACK set a contest up, and #/host/CODE runs it. That page is
// meant for a projector, so the secret of #/host/CODE/SECRET is kept and taken out of the address.

/** @import {Command, PageContext} from "../../shell/types.js" */
/** @import {Contest} from "./contest.js" */
import { h } from "../../platform/dom.js";
import { root } from "../../platform/host.js";
import { codeIn } from "../../platform/live.js";
import { Setback } from "../../platform/refusal.js";
import { askServer, ServerGone, unlessAway } from "../../platform/server.js";
import { state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { keep, keptOf } from "../../saves/contests.js";
import { doubtWords } from "../../saves/packs.js";
import { button } from "../../shell/controls.js";
import { openMenu } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { invite } from "../../shell/invite.js";
import { checkOffered, contestAt } from "./contest.js";
import { hostCommands } from "./host-commands.js";
import { page as playersPage } from "./page.js";
import { header, trouble } from "./parts.js";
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
  const commands = hostCommands(contest, secret);
  const doubtful = (await unlessAway(contest.ask("players", { secret })))?.doubtful ?? [];
  /** Until the host chooses. */
  const invites = state(/** @type {boolean | undefined} */ (undefined));
  const toggleInvite = () => invites.set(!isInviting());

  /** Latecomers still need the code, but a crowd needs the room. */
  function isInviting() {
    const { phase, players } = contest.state;
    return (
      invites.get() ?? (phase === "waiting" || (phase === "running" && players.length <= CROWD))
    );
  }

  function menu() {
    const label = isInviting() ? t("Hide the QR code") : t("Show the QR code");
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

  function status() {
    const waiting = contest.state.players.length ? "" : t("Nobody has joined yet.");
    return { waiting, running: "", over: t("The round is over.") }[contest.phase];
  }

  function actions() {
    const { start, secretLink, addTime, end, download, players } = commands;
    const walkthroughs = { label: t("Walkthroughs"), href: `#/contest/${contest.code}` };
    const { phase } = contest;
    const [first, second] = {
      waiting: [start, secretLink],
      running: [addTime, end],
      over: [download, walkthroughs],
    }[phase];
    const more = button({ label: t("More"), icon: ICONS.more, run: menu }, "bare quiet");
    const look = phase === "running" ? "" : "primary";
    return [button(first, look), button(second), button(players), more];
  }

  const joining = h(
    "aside",
    { "aria-label": t("How to join"), hidden: () => !isInviting() },
    invite(`#/contest/${contest.code}`),
    // For those who have to type it.
    h("p", { class: "address", translate: "no" }, `${root}#/contest/`, h("wbr"), contest.code),
  );
  const element = h(
    "div",
    { class: "contest hosting", "data-phase": () => contest.phase },
    header(contest, signal, h("div", { class: "actions" }, actions)),
    trouble(contest),
    h("p", { class: "refusal" }, () => contest.phase === "waiting" && doubtWords(doubtful)),
    h(
      "div",
      { class: "floor" },
      joining,
      h("div", {}, h("p", { class: "status", role: "status" }, status), projected(contest, signal)),
    ),
    // Escape closes dialogs and full screen, and one too many must not take the standings away.
    h("span", { "data-up": true, hidden: true }),
  );
  return { title: contest.title, element };
}
