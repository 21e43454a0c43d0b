// What a host can do to a contest.

/** @import {Contest} from "./contest.js" */
import { download, dress, h } from "../../platform/dom.js";
import { root } from "../../platform/host.js";
import { request } from "../../platform/server.js";
import { onChange, state } from "../../platform/state.js";
import { t, tn } from "../../platform/words.js";
import { forget } from "../../saves/contests.js";
import { isOnlyHere } from "../../share/network.js";
import { qrPicture } from "../../share/qr.js";
import { copyRow } from "../../share/rows.js";
import { confirm, openDialog, openMenu } from "../../shell/dialog.js";
import { toggle } from "../../shell/fields.js";
import { openPlayers } from "./players.js";
import { MOST_MINUTES } from "./setup.js";

const MORE_MINUTES = [1, 2, 5, 10];
const ABOUT_SECRET = t(
  "Whoever has this link runs the contest. This browser remembers it; keep a copy to use another.",
);

/** @param {Contest} contest @param {string} secret */
export function hostCommands(contest, secret) {
  /** @param {string} action @param {object} [values] */
  const ask = (action, values) => contest.ask(action, { secret, ...values });
  /** The length that was last set here, which the standings may not show yet. */
  let minutes = 0;
  onChange(
    () => contest.phase,
    () => {
      minutes = 0;
    },
  );

  /** @param {number} more */
  async function lengthen(more) {
    const wanted = Math.max(minutes, Math.round(contest.state.length / 60_000)) + more;
    await ask("length", { minutes: wanted });
    minutes = wanted;
  }

  function addTime() {
    const entries = MORE_MINUTES.map((more) => ({
      label: tn("{count} more minute", "{count} more minutes", more),
      run: () => lengthen(more),
    }));
    openMenu(t("Add time"), entries);
  }

  function reopen() {
    if (contest.isPractice) return ask("reopen", { minutes: MOST_MINUTES });
    const entries = MORE_MINUTES.map((more) => ({
      label: tn("{count} more minute", "{count} more minutes", more),
      run: () => ask("reopen", { minutes: more }),
    }));
    const effect = t(
      "Finishes that came late will count, as made now. " +
        "A board whose answer a player has looked up will not.",
    );
    const dialog = openMenu(t("Reopen the round"), entries);
    dialog.querySelector(".menu")?.before(h("p", {}, effect));
  }

  async function end() {
    const text = t("No more finishes will count, and everyone gets the walkthroughs.");
    const question = { title: t("End the round?"), text, yes: t("End it"), danger: true };
    if (await confirm(question)) await ask("end");
  }

  async function erase() {
    const text = t(
      "Its boards, names, times and moves go from the server, for everyone and for good.",
    );
    const question = { title: t("Erase this contest?"), text, yes: t("Erase"), danger: true };
    if (!(await confirm(question))) return;
    await ask("erase");
    forget(contest.code);
    location.replace("#/host");
  }

  async function saveResults() {
    // Where a comma marks the decimals, Excel expects semicolons between the columns.
    const separator = (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
    const body = { secret, separator };
    const file = await request(`app/contests/${contest.code}/results`, { body });
    const words = contest.title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["contest"];
    download(`${words.join("-")}.csv`, await file.blob());
  }

  return {
    start: { label: t("Start the round"), run: () => ask("start") },
    addTime: { label: t("Add time"), run: addTime },
    reopen: { label: t("Reopen the round"), run: reopen },
    end: { label: t("End the round"), run: end },
    players: { label: t("Players"), run: () => openPlayers(ask) },
    download: { label: t("Download the results"), run: saveResults },
    secretLink: { label: t("Secret link"), run: () => showSecret(contest.code, secret) },
    erase: { label: t("Erase the contest"), run: erase },
  };
}

/** It can be copied without being seen. @param {string} code @param {string} secret */
function showSecret(code, secret) {
  const words = {
    heading: t("Secret link"),
    copy: t("Copy the secret link"),
    copied: t("The secret link is copied."),
    selected: t("The link is selected: copy it from there."),
  };
  const [text, isShown] = [`${root}#/host/${code}/${secret}`, state(false)];
  const row = dress(copyRow(words, { text, notes: [] }, "primary"), {
    class: () => (isShown.get() ? "share-link" : "share-link masked"),
  });
  const show = toggle(t("Show it"), t("Not while the projector is on."), false, isShown.set);
  const toScan = () => isShown.get() && !isOnlyHere() && qrPicture(text);
  openDialog(t("Secret link"), h("p", {}, ABOUT_SECRET), row, show, toScan);
}
