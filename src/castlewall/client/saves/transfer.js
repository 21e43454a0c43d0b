// All progress as one value, and the way back in. Whatever is added joins what is here.

/** @import {Kind} from "../platform/storage.js" */
import { atOnce, getText, report, setText } from "../platform/browser-storage.js";
import { Refusal } from "../platform/refusal.js";
import { isObject } from "../platform/shapes.js";
import {
  idIn,
  kindOf,
  namesUnder,
  Stored,
  upToDate,
  versionOf,
  written,
} from "../platform/storage.js";
import { t } from "../platform/words.js";
import { dayLostToUpgrade } from "./days.js";
import { isFormer } from "./former.js";
import { fromFormer } from "./migration.js";
// Every module that declares a kind of record.
import "./attempts.js";
import "./contests.js";
import "./days.js";
import "./drafts.js";
import "./games.js";
import "./learnt.js";
import "./notes.js";
import "./packs.js";
import "./path/passed.js";
import "./rooms.js";
import "./settings.js";
import "./solves/reviews.js";
import "./solves/solves.js";

/** @typedef {[name: string, data: any][]} Records As they are read. */

export const FORMAT = "castlewall-progress";
/** Versions 1 and 2 hold records under their former names. */
const VERSION = 3;
export const FAULTS = {
  foreign: t("That is not a whole file of Castle Wall progress. Nothing was imported."),
  newer: t("That file comes from a newer version of the game. Nothing was imported."),
  damaged: t("That file is damaged. Nothing was imported."),
  full: t("The browser’s storage has no room for that file. Nothing was imported."),
};

/** @param {string} name */
export const kindFor = (name) => /** @type {Kind<any>} */ (kindOf(name));

/** What a file holds, and how many records it leaves out as they cannot be read. */
export function allProgress() {
  /** @type {Record<string, unknown>} */
  const records = {};
  /** @type {Record<string, number>} */
  const versions = {};
  let unread = 0;
  for (const name of namesUnder("")) {
    const kind = kindOf(name);
    if (kind?.staysHere) continue;
    const data = kind && new Stored(name, kind).read();
    if (!kind || data === undefined) unread++;
    else [records[name], versions[kind.name]] = [written(kind, data), versionOf(kind)];
  }
  return { progress: { format: FORMAT, version: VERSION, versions, records }, unread };
}

/** All of it, or a refusal and none. @param {any} file as `allProgress` or a release gave it */
export function addProgress(file) {
  if (file?.format !== FORMAT) throw new Refusal(FAULTS.foreign);
  if (file.version > VERSION) throw new Refusal(FAULTS.newer);
  if (![1, 2, 3].includes(file.version) || !isObject(file.records))
    throw new Refusal(FAULTS.damaged);
  const given = Object.entries(file.records);
  const former = fromFormer(given.filter(([name]) => isFormer(name)));
  const others = given.filter(([name]) => !isFormer(name));
  /** @type {Records} */
  const records = [...former.records, ...others.map(([name, data]) => read(name, data, file))];
  if (former.unread.length || !records.every(isTrue)) throw new Refusal(FAULTS.damaged);
  if (
    !atOnce(
      () => addRecords(records),
      () => false,
    )
  )
    throw new Refusal(FAULTS.full);
}

/** @type {(name: string, data: unknown, file: any) => Records[0]} */
function read(name, data, file) {
  const [kind, listed] = [kindOf(name), file.versions?.[name.split("/")[0]]];
  // From version 3 a file lists all its kinds, so one that it does not list is a slip.
  if (!kind) throw new Refusal(listed ? FAULTS.newer : FAULTS.damaged);
  const version = file.version < 3 ? (listed ?? 1) : listed;
  const found = upToDate(kind, name, () => ({ version, data }));
  if ("trouble" in found) throw new Refusal(FAULTS[found.trouble]);
  return [name, found.data];
}

/** @param {Records[0]} record */
function isTrue([name, data]) {
  const { isTrue = () => true, staysHere } = kindFor(name);
  return !name.endsWith("~") && !staysHere && isTrue(data);
}

/** @param {Records} records */
export function addRecords(records) {
  /** @type {Map<Kind<any>, string[]>} */
  const added = new Map();
  for (const [name, theirs] of records) {
    const kind = kindFor(name);
    const { join = fillIn, importId } = kind;
    const id = importId?.(theirs, idIn(name)) ?? idIn(name);
    const stored = new Stored(importId ? `${kind.name}/${id}` : name, kind);
    stored.update((ours) => (ours === undefined ? theirs : join(ours, theirs, id)));
    if (!added.get(kind)?.push(id)) added.set(kind, [id]);
  }
  for (const [kind, ids] of added) kind.imported?.(ids);
}

/**
 * Takes in what a browser's storage held, and gives the names of the texts that it could read. The
 * others are kept as they stand.
 * @param {Map<string, string>} texts by name
 */
export function addTexts(texts) {
  /** @type {Records[]} */
  const [former, records] = [[], []];
  const live = [...texts].filter(([name]) => !texts.has(`${name}~`));
  const done = new Map(live.map(([stored]) => [stored.replace(/~+$/, ""), stored]));
  for (const [stored, text] of live) {
    const name = stored.replace(/~+$/, "");
    const kind = isFormer(name) ? { name, shape: () => true } : kindOf(name);
    const found = kind && upToDate(kind, name, () => JSON.parse(text));
    if (found && "data" in found) (isFormer(name) ? former : records).push([name, found.data]);
    else done.delete(name);
    if (found && "trouble" in found) report(found.trouble);
  }
  const migrated = fromFormer(former);
  for (const name of migrated.unread) done.delete(name);
  if (migrated.unread.length) report("damaged");
  const taken = new Set(done.values());
  for (const [name, text] of texts) if (!taken.has(name) && !getText(name)) setText(name, text);
  const lost = dayLostToUpgrade(former.map(([name]) => name));
  addRecords([...migrated.records, ...records, ...lost]);
  return [...taken];
}

/** Ours, with whatever only theirs has. @type {(ours: any, theirs: any) => any} */
function fillIn(ours, theirs) {
  if (!isObject(ours) || !isObject(theirs)) return ours ?? theirs;
  const shared = Object.entries(ours).map(([key, value]) => [key, fillIn(value, theirs[key])]);
  return { ...theirs, ...Object.fromEntries(shared) };
}
