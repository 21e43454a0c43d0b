// Saved records. The one module that owns a kind of record declares it, once:
//
//   const learnt = saved({ name: "lessons", shape: tableOf(whole()) });   learnt.read()
//   const drafts = savedById({ name: "draft", shape: isDraft });          drafts.at(id).read()
//
// and is listed in ../saved.js, from which Export and Import learn of it.

/** @import {Shape} from "./shapes.js" */
import { allNames, getText, report, setText, watchText } from "./browser-storage.js";

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} name
 * @property {Shape} shape of today's version, checked at every reading
 * @property {((data: any) => unknown)[]} [migrations] the first leads from version 1 to 2, and so
 *   on. Add to them, and never change one.
 * @property {(data: T, id: string, file: Record<string, any>) => unknown} [isTrue] a dearer check,
 *   for Import alone, which may look at the other records of the file
 * @property {(ours: T, theirs: T) => T} [join] for Import; else ours, with what only theirs has
 * @property {(theirs: T, id: string) => string} [importId] where an imported one goes
 * @property {(ids: string[]) => void} [imported] called once all of a file is in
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
 */

/** A kind with many. An id may hold slashes. @template T @param {Kind<T>} kind */
export function savedById(kind) {
  const folder = `${kind.name}/`;
  declare(folder, kind);
  return /** @type {StoredById<T>} */ ({
    at: (id) => new Stored(folder + id, kind),
    ids: (start = "") => namesUnder(folder + start),
  });
}

/** @param {string} name of a record */
export const kindOf = (name) => kinds.get(name.replace(/\/.*/s, "/"));

/** @param {Kind<any>} kind */
export const versionOf = ({ migrations = [] }) => migrations.length + 1;

/**
 * Bring data of some version up to today's, and check it.
 * @template T
 * @param {Kind<T>} kind @param {() => {version: any, data: any}} open may throw
 * @returns {{data: T} | {trouble: "damaged" | "newer"}}
 */
export function upToDate(kind, open) {
  try {
    let { version, data } = open();
    if (version > versionOf(kind)) return { trouble: "newer" };
    for (const migrate of kind.migrations?.slice(version - 1) ?? []) data = migrate(data);
    if (Number.isInteger(version) && version > 0 && kind.shape(data)) return { data };
  } catch {}
  return { trouble: "damaged" };
}

/** The rest of every record's name that starts so. @param {string} start */
export function namesUnder(start) {
  const found = allNames().filter((name) => name.startsWith(start));
  return [...new Set(found.map((name) => name.slice(start.length).replace(/~+$/, "")))];
}

/** One record. @template T */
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
    const found = upToDate(this.#kind, () => JSON.parse(text));
    if ("data" in found) return { name, data: found.data };
    report(found.trouble);
    return { name: `${name}~` };
  }

  read() {
    return this.#find().data;
  }

  /**
   * Change what is stored now, which another tab may have written.
   * @param {(data: T | undefined) => T} change
   */
  update(change) {
    const found = this.#find();
    const data = change(found.data);
    setText(found.name, JSON.stringify({ version: versionOf(this.#kind), data }));
    return data;
  }

  remove() {
    setText(this.#find().name, null);
  }

  /**
   * Hear when another tab may have changed it.
   * @param {() => void} onChange @param {AbortSignal} [signal]
   */
  watch(onChange, signal) {
    watchText(this.#name, onChange, signal);
  }
}
