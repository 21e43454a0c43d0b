// All progress as one file, and the way back in.

import { download } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { areSettings } from "../../platform/settings.js";
import { isObject, namesUnder, Stored } from "../../platform/storage.js";
import { GAMES, isSave } from "../../play/games.js";
import { joinSaves } from "../../play/merge.js";
import { ATTEMPTS, isAttempt } from "../atlas/attempts.js";
import { DRAFTS, importDraft, isDraft } from "../editor/drafts.js";

const [FORMAT, VERSION] = ["castlewall-progress", 1];

/** @param {string} name @returns {Stored<any>} */
function record(name) {
  if (name.startsWith(GAMES)) return new Stored(name, isSave);
  if (name.startsWith(ATTEMPTS)) return new Stored(name, isAttempt);
  if (name.startsWith(DRAFTS)) return new Stored(name, isDraft);
  return new Stored(name, name === "settings" ? areSettings : isObject);
}

export function exportProgress() {
  const records = Object.fromEntries(namesUnder("").map((name) => [name, record(name).read()]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records });
  const day = new Date().toISOString().slice(0, 10);
  download(`${FORMAT}-${day}.json`, new Blob([text], { type: "application/json" }));
}

/** All of it or none: the file is checked before anything is written. @param {File} file */
export async function importProgress(file) {
  for (const [name, theirs] of recordsIn(await file.text())) {
    const join = name.startsWith(GAMES) ? joinSaves : fillIn;
    if (name.startsWith(DRAFTS)) importDraft(name.slice(DRAFTS.length), theirs);
    else record(name).update((ours) => (ours ? join(ours, theirs) : theirs));
  }
}

/** @param {string} text @returns {[string, any][]} */
function recordsIn(text) {
  const file = succeeds(() => JSON.parse(text));
  /** @param {string} why */
  const refusal = (why) => new Refusal(`${why} Nothing was imported.`);
  if (file?.format !== FORMAT) throw refusal("That is not a whole file of Castle Wall progress.");
  if (file.version > VERSION) throw refusal("That file comes from a newer version of the game.");
  const records = isObject(file.records) && Object.entries(file.records);
  const sound = (/** @type {[string, any]} */ [name, data]) =>
    !name.endsWith("~") && succeeds(() => record(name).isSound(data));
  if (file.version !== VERSION || !records || !records.every(sound)) {
    throw refusal("That file is damaged.");
  }
  return records;
}

/** What it gives, or undefined if it throws. @param {() => any} work */
function succeeds(work) {
  try {
    return work();
  } catch {}
}

/** Ours, with whatever only theirs has. @type {(ours: any, theirs: any) => any} */
function fillIn(ours, theirs) {
  if (!isObject(ours) || !isObject(theirs)) return ours ?? theirs;
  const shared = Object.entries(ours).map(([key, value]) => [key, fillIn(value, theirs[key])]);
  return { ...theirs, ...Object.fromEntries(shared) };
}
