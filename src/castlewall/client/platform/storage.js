// Saved records. The one module of saves/ that owns a kind of record declares it, once:
//
//   const learnt = saved({ name: "lessons", shape: tableOf(whole()) });   learnt.read()
//   const drafts = savedById({ name: "drafts", shape: isDraft });         drafts.at(id).read()
//
// and is imported by saves/transfer.js, which is how Export and Import learn of it.

import { allNames, getText, report, setText } from "./browser-storage.js";
import { distinct } from "./state.js";

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} name
 * @property {(data: any, id: string) => unknown} shape of today's version, as it is read
 * @property {{write: (data: T) => unknown, read: (written: any, id: string) => T}} [spelling]
 *   a shorter form, for storage and files
 * @property {((written: any) => unknown)[]} [migrations] the first leads from version 1 to 2, and
 *   so on. Add to them, and never change one.
 * @property {(data: T) => unknown} [isTrue] a dearer check, for Import alone
 * @property {(ours: T, theirs: T, id: string) => T} [join] for Import; else ours, with what only
 *   theirs has
 * @property {(theirs: T, id: string) => string} [importId] where an imported one goes
 * @property {(ids: string[]) => void} [imported] called once all of a file is in
 * @property {(ids: string[]) => void} [arrived] called with those that a linked device has added
 * @property {boolean} [staysHere] no progress, so Export leaves it out
 * @property {boolean} [won] It is copied to the server, and put in a link to the player's progress.
 *   Such a record is never removed. The other kinds go only to linked devices.
 * @property {boolean} [neverCopied] Export has it, but no server or linked device does
 */

/** By name; those that are kept by id end in a slash. @type {Map<string, Kind<any>>} */
const kinds = new Map();

/** @param {string} name @param {Kind<any>} kind */
function declare(name, kind) {
  if (kinds.has(name)) throw new Error(`${name} has two owners`);
  kinds.set(name, kind);
}

/** A kind with one record. @template T @param {Kind<T>} kind @returns {Stored<T>} */
export function saved(kind) {
  declare(kind.name, kind);
  return new Stored(kind.name, kind);
}

/**
 * @template T
 * @typedef {object} StoredById
 * @property {(id: string) => Stored<T>} at
 * @property {(start?: string) => string[]} ids the rest of every id that starts so
 * @property {() => (T & {id: string})[]} all that can be read
 */

/** A kind with many. An id may hold slashes. @template T @param {Kind<T>} kind */
export function savedById(kind) {
  const folder = `${kind.name}/`;
  declare(folder, kind);
  /** @type {StoredById<T>} */
  const records = {
    at: (id) => new Stored(folder + id, kind),
    ids: (start = "") => namesUnder(folder + start),
    all: () =>
      records.ids().flatMap((id) => {
        const data = records.at(id).read();
        return data ? { ...data, id } : [];
      }),
  };
  return records;
}

/** @param {string} name of a record */
export const kindOf = (name) => kinds.get(name.replace(/\/.*/s, "/"));

/** @param {string} name of a record @returns {string} "" for a kind with one record */
export const idIn = (name) => name.replace(/^[^/]*\/?/, "");

/** @param {Kind<any>} kind */
export const versionOf = ({ migrations = [] }) => migrations.length + 1;

/** @template T @param {Kind<T>} kind @param {T} data */
export const written = ({ spelling }, data) => (spelling ? spelling.write(data) : data);

/**
 * Bring what some version wrote up to today's, and check it.
 * @template T
 * @param {Kind<T>} kind @param {string} name @param {() => {version: any, data: any}} open may
 *   throw
 * @returns {{data: T} | {trouble: "damaged" | "newer"}}
 */
export function upToDate(kind, name, open) {
  try {
    let { version, data } = open();
    if (version > versionOf(kind)) return { trouble: "newer" };
    for (const migrate of kind.migrations?.slice(version - 1) ?? []) data = migrate(data);
    if (kind.spelling) data = kind.spelling.read(data, idIn(name));
    if (Number.isInteger(version) && version > 0 && kind.shape(data, idIn(name))) return { data };
  } catch {}
  return { trouble: "damaged" };
}

/** The rest of every record's name that starts so. @param {string} start */
export const namesUnder = (start) =>
  distinct(() => [
    ...new Set(allNames(start).map((name) => name.slice(start.length).replace(/~+$/, ""))),
  ]);

/**
 * What each name last held, so that the same text gives the very same data.
 * @type {Map<string, {text: string, data: any}>}
 */
const known = new Map();

/** One record. What it gives is never changed in place. @template T */
export class Stored {
  #name;
  #kind;

  /** @param {string} name @param {Kind<T>} kind */
  constructor(name, kind) {
    this.#name = name;
    this.#kind = kind;
  }

  /**
   * What cannot be read stays where it is, and the record moves on to the next name.
   * @returns {{name: string, data?: T}}
   */
  #find() {
    let name = this.#name;
    while (getText(`${name}~`) !== null) name += "~";
    const text = getText(name);
    if (text === null) return { name };
    if (known.get(name)?.text === text) return { name, data: known.get(name)?.data };
    const found = upToDate(this.#kind, this.#name, () => JSON.parse(text));
    if ("data" in found) {
      known.set(name, { text, data: found.data });
      return { name, data: found.data };
    }
    report(found.trouble);
    return { name: `${name}~` };
  }

  read() {
    return this.#find().data;
  }

  /** As it is stored, if it can be read. */
  text() {
    const { name, data } = this.#find();
    return data === undefined ? null : getText(name);
  }

  /** How many it takes up. */
  letters() {
    return getText(this.#find().name)?.length ?? 0;
  }

  /**
   * Change what is stored now, which another tab may have written.
   * @param {(data: T | undefined) => T} change
   */
  update(change) {
    const found = this.#find();
    const data = change(found.data);
    const text = JSON.stringify({
      version: versionOf(this.#kind),
      data: written(this.#kind, data),
    });
    known.set(found.name, { text, data });
    setText(found.name, text);
    return data;
  }

  remove() {
    const { name } = this.#find();
    known.delete(name);
    setText(name, null);
  }
}
