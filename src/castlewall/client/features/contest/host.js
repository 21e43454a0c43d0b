// For a host: #/host and #/host/new/PACK set a contest up, and #/host/CODE runs it. That page is
// meant for a projector, so the secret of #/host/CODE/SECRET is kept and taken out of the address.

/** @import {Command, PageContext} from "../../shell/types.js" */
/** @import {Contest} from "./contest.js" */
import { dress, h } from "../../platform/dom.js";
import { root } from "../../platform/host.js";
import { codeIn } from "../../platform/live.js";
import { mayPass } from "../../platform/retry.js";
import { askServer, unlessAway } from "../../platform/server.js";
import { distinct, state } from "../../platform/state.js";
import { sentences, t, tn } from "../../platform/words.js";
import { keep, keptOf } from "../../saves/contests.js";
import { doubtWords } from "../../saves/packs.js";
import { LET_IN } from "../../share/door.js";
import { invite } from "../../share/invite.js";
import { isOnlyHere, outward } from "../../share/network.js";
import { button } from "../../shell/controls.js";
import { openMenu } from "../../shell/dialog.js";
import { ICONS } from "../../shell/icons.js";
import { timeWords } from "../../widgets/time.js";
import { checkOffered, contestAt } from "./contest.js";
import { hostCommands } from "./host-commands.js";
import { page as playersPage } from "./page.js";
import { header, leadBack, toRun, trouble } from "./parts.js";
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
  return notTheHost(context, code);
}

/**
 * A player has typed the address that the projector shows, or a host has lost the secret.
 * @param {PageContext} context @param {string} code
 */
export function notTheHost(context, code) {
  history.replaceState(null, "", `#/contest/${code}`);
  const note = t(
    "This browser is not the host, so this is the players’ page. If you are the host, " +
      "open your secret link, or get the results on the server with:",
  );
  const command = toRun(`castlewall contests results ${code}`);
  return playersPage({ ...context, parts: [code] }, [note, " ", command]);
}

/**
 * A wrong one must not take the place of the right one.
 * @param {string} code @param {string} secret @param {AbortSignal} signal
 */
async function takeSecret(code, secret, signal) {
  history.replaceState(null, "", `#/host/${code}`);
  await askServer(`app/contests/${code}/players`, { body: { secret }, signal }).catch((error) => {
    // Another try will not find it in the address.
    if (!mayPass(error) || keptOf(code)?.secret) throw error;
  });
  keep(code, { secret });
}

/** @param {Contest} contest @param {string} secret @param {AbortSignal} signal */
async function hostPage(contest, secret, signal) {
  const commands = hostCommands(contest, secret);
  leadBack(contest, `#/host/${contest.code}`, signal);
  const doubtful = (await unlessAway(contest.ask("players", { secret })))?.doubtful ?? [];
  /** Until the host chooses. */
  const invites = state(/** @type {boolean | undefined} */ (undefined));
  const toggleInvite = () => invites.set(!isInviting());

  /** Latecomers still need the code, but a crowd needs the room. */
  function isInviting() {
    const { phase, players } = contest.state;
    const isOpen = phase === "running" || (isCutShort(contest) && isOnlyHere());
    return invites.get() ?? (phase === "waiting" || (isOpen && players.length <= CROWD));
  }

  /** After a restart the players have to be let in again, even if the code is hidden. */
  const isShutUnseen = () =>
    distinct(
      () => isOnlyHere() && !isInviting() && (contest.phase !== "over" || isCutShort(contest)),
    );

  function menu() {
    const label = isInviting() ? t("Hide the QR code") : t("Show the QR code");
    const full = () => document.documentElement.requestFullscreen().catch(() => {});
    const { phase } = contest;
    /** @type {(Command | false)[]} */
    const entries = [
      phase !== "waiting" && { label, run: toggleInvite },
      document.fullscreenEnabled && { label: t("Full screen"), run: full },
      phase === "running" && commands.download,
      phase === "over" && commands.reopen,
      commands.secretLink,
      {
        label: phase === "over" ? t("Walkthroughs") : t("To the players’ page"),
        href: `#/contest/${contest.code}`,
      },
      { label: t("Your contests"), href: "#/host" },
      commands.erase,
    ];
    openMenu(
      contest.title,
      entries.flatMap((entry) => entry || []),
    );
  }

  function status() {
    const { players, practice, solved } = contest.state;
    const waiting = players.length ? "" : t("Nobody has joined yet.");
    const together = tn("{count} board solved so far.", "{count} boards solved so far.", solved);
    const running = practice ? together : "";
    return { waiting, running, over: t("The round is over.") }[contest.phase];
  }

  function actions() {
    const { start, secretLink, addTime, end, download, players, reopen } = commands;
    // In a tab of its own, as this one stays on the projector.
    const seeClass = dress(button({ label: t("See the class"), href: `#/class/${contest.code}` }), {
      target: "_blank",
    });
    const shown = {
      waiting: () => [button(start, isOnlyHere() ? "" : "primary"), button(secretLink)],
      running: () => [!contest.isPractice && button(addTime), button(end), seeClass],
      over: () =>
        isCutShort(contest)
          ? [button(reopen, "primary"), button(download), seeClass]
          : [button(download, "primary"), seeClass],
    }[contest.phase]();
    const letIn = isShutUnseen() && button({ label: LET_IN, run: toggleInvite }, "primary");
    return [
      letIn,
      ...shown,
      button(players),
      button({ label: t("More"), icon: ICONS.more, run: menu }, "bare quiet"),
    ];
  }

  const joining = h(
    "aside",
    { "aria-label": t("How to join"), hidden: () => !isInviting() },
    invite(`#/contest/${contest.code}`, () => !isOnlyHere() && toType(contest)),
  );
  const element = h(
    "div",
    { class: "contest hosting", "data-phase": () => contest.phase },
    header(contest, signal, h("div", { class: "actions" }, actions)),
    trouble(contest),
    h("p", { class: "refusal", role: "status" }, () =>
      contest.phase === "waiting" ? doubtWords(doubtful) : outageWords(contest),
    ),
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

/** @param {Contest} contest */
const isCutShort = (contest) => Boolean(distinct(() => outageWords(contest)));

/** Practice loses nothing by an outage. @param {Contest} contest */
function outageWords({ state: { missed, late, practice } }) {
  const time = timeWords(Math.ceil(missed / 1000));
  return sentences(
    missed > 0 && !practice && t("The server was away for {time} of the round.", { time }),
    late > 0 &&
      tn(
        "{count} player’s finish came after the end.",
        "{count} players’ finishes came after the end.",
        late,
      ),
  );
}

/** For those with no camera. @param {Contest} contest */
function toType(contest) {
  const code = distinct(() => contest.state.short_code).replace(/.{4}/, "$&-");
  const address = outward(root.href).replace(/^https?:\/\//, "");
  return (
    contest.phase !== "over" &&
    h(
      "dl",
      { class: "to-type" },
      h("dt", {}, t("Or open")),
      h("dd", { translate: "no" }, address, h("wbr"), "join"),
      h("dt", {}, t("Code")),
      h("dd", { class: "short-code", translate: "no" }, code),
    )
  );
}
