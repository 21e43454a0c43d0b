// All progress as one file, and the way back in.
// Version 2 of the file adds `versions`, by kind of record. It is 1 while every kind is at 1.

/** @import {Kind} from "../../platform/storage.js" */
import { allNames, getText, isFull, setText } from "../../platform/browser-storage.js";
import { download } from "../../platform/dom.js";
import { Refusal } from "../../platform/refusal.js";
import { isObject } from "../../platform/shapes.js";
import { kindOf, namesUnder, Stored, upToDate, versionOf } from "../../platform/storage.js";
import { t, tn } from "../../platform/words.js";
import { notify } from "../../shell/notices.js";

const [FORMAT, NEWEST] = ["castlewall-progress", 2];
/** Many times what any browser would have stored. */
const LARGEST_FILE = 50 * 2 ** 20;
const FAULTS = {
  foreign: t("That is not a whole file of Castle Wall progress. Nothing was imported."),
  newer: t("That file comes from a newer version of the game. Nothing was imported."),
  damaged: t("That file is damaged. Nothing was imported."),
  full: t("The browser’s storage has no room for that file. Nothing was imported."),
};

export function exportProgress() {
  /** @type {Record<string, unknown>} */
  const records = {};
  /** @type {Record<string, number>} */
  const versions = {};
  let unread = 0;
  for (const name of namesUnder("")) {
    const kind = kindOf(name);
    const data = kind && new Stored(name, kind).read();
    if (!kind || data === undefined) unread++;
    else {
      records[name] = data;
      if (versionOf(kind) > 1) versions[kind.name] = versionOf(kind);
    }
  }
  const version = Object.keys(versions).length ? { version: 2, versions } : { version: 1 };
  const text = JSON.stringify({ format: FORMAT, ...version, records });
  const day = new Date().toISOString().slice(0, 10);
  download(`${FORMAT}-${day}.json`, new Blob([text], { type: "application/json" }));
  if (!unread) return;
  notify(
    tn(
      "The file leaves out {count} saved item that this version cannot read.",
      "The file leaves out {count} saved items that this version cannot read.",
      unread,
    ),
  );
}

/** All of it or none. @param {File} file */
export async function importProgress(file) {
  if (file.size > LARGEST_FILE) throw new Refusal(FAULTS.foreign);
  const records = recordsIn(await file.text());
  const before = new Map(allNames().map((name) => [name, getText(name)]));
  add(records);
  if (!isFull()) return;
  for (const name of allNames()) if (!before.has(name)) setText(name, null);
  for (const [name, text] of before) if (getText(name) !== text) setText(name, text);
  throw new Refusal(FAULTS.full);
}

/** @param {ReturnType<typeof recordsIn>} records */
function add(records) {
  /** @type {Map<Kind<any>, string[]>} */
  const added = new Map();
  for (const { name, kind, id, theirs } of records) {
    const { join = fillIn, importId } = kind;
    const ourId = importId?.(theirs, id) ?? id;
    const stored = new Stored(importId ? `${kind.name}/${ourId}` : name, kind);
    stored.update((ours) => (ours === undefined ? theirs : join(ours, theirs)));
    added.set(kind, [...(added.get(kind) ?? []), ourId]);
  }
  for (const [kind, ids] of added) kind.imported?.(ids);
}

/** @param {string} text */
function recordsIn(text) {
  const file = succeeds(() => JSON.parse(text));
  if (file?.format !== FORMAT) throw new Refusal(FAULTS.foreign);
  if (file.version > NEWEST) throw new Refusal(FAULTS.newer);
  if (![1, 2].includes(file.version) || !isObject(file.records)) throw new Refusal(FAULTS.damaged);
  return Object.entries(file.records).map(([name, data]) => {
    const kind = kindOf(name);
    if (!kind) throw new Refusal(FAULTS.newer);
    const id = name.slice(kind.name.length + 1);
    const found = upToDate(kind, () => ({ version: file.versions?.[kind.name] ?? 1, data }));
    if ("trouble" in found) throw new Refusal(FAULTS[found.trouble]);
    const { isTrue = () => true } = kind;
    if (name.endsWith("~") || !succeeds(() => isTrue(found.data, id, file.records))) {
      throw new Refusal(FAULTS.damaged);
    }
    return { name, kind, id, theirs: found.data };
  });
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
