// Keeps the saved records and their copy on the server alike. server/records/copies.py is its side.
//
// The browser notes a digest of each record as the copy last had it. So it knows which side has
// changed or deleted one, with no clock to go by. Where both have changed it, Import's join
// decides, and a change outweighs a deletion.

/** @import {Kind} from "../platform/storage.js" */
/** @import {Known} from "./copy-state.js" */
/** @import {Records} from "./transfer.js" */
import { allNames, atOnce, getText } from "../platform/browser-storage.js";
import { Refusal } from "../platform/refusal.js";
import { mayPass } from "../platform/retry.js";
import { alike } from "../platform/state.js";
import { idIn, kindOf, namesUnder, Stored, upToDate } from "../platform/storage.js";
import { t } from "../platform/words.js";
import { copyState, NO_COPY, randomCode } from "./copy-state.js";
import { addRecords, kindFor } from "./transfer.js";

/**
 * @typedef {(path: string, body: object) => Promise<any>} Ask
 * @typedef {{name: string, text: string | null, won: boolean}} Change
 * @typedef {Pick<Known, "copy" | "revision" | "mark" | "linked">
 *   & {whole: boolean, records: [name: string, text: string | null][]}} Reply
 */

const [MOST_CHANGES, MOST_LETTERS, MOST_ROUNDS] = [200, 300_000, 60];
const NEWER = t("Some progress was saved by a newer version. Reload the page to keep it in step.");
const FULL = t("The browser’s storage has no room for the progress that the server keeps.");

/** Whether another try would meet the same answer. @param {unknown} error */
export const isFinal = (error) => error instanceof Refusal && !mayPass(error);

/** @type {(name: string, linked: boolean) => unknown} */
function isCopied(name, linked) {
  const kind = kindOf(name);
  return kind && !kind.staysHere && !kind.neverCopied && (kind.won || linked);
}

/** @param {string} name */
const recordAt = (name) => new Stored(name, kindFor(name));

/** @type {Map<string, [text: string, digest: string]>} */
const digests = new Map();

/** @param {string} name @param {string | null} text */
function digestOf(name, text = recordAt(name).text()) {
  if (text === null) return undefined;
  if (digests.get(name)?.[0] !== text) {
    let [a, b] = [text.length, 0];
    for (let n = 0; n < text.length; n++) {
      a = Math.imul(a ^ text.charCodeAt(n), 0x01000193);
      b = Math.imul(b + a, 0x5bd1e995) ^ (b >>> 13);
    }
    digests.set(name, [text, (a >>> 0).toString(36) + (b >>> 0).toString(36)]);
  }
  return digests.get(name)?.[1];
}

/** What the copy has yet to hear of. @returns {Change[]} */
export function changes({ base, linked } = copyState.read()) {
  return [...new Set([...namesUnder(""), ...Object.keys(base)])].flatMap((name) => {
    if (!isCopied(name, linked)) return [];
    const text = recordAt(name).text();
    const won = Boolean(kindFor(name).won);
    return digestOf(name, text) === base[name] ? [] : { name, text, won };
  });
}

/** Wins and deletions go first, so that they get through when there is no room for the rest. */
function firstOf(/** @type {Change[]} */ all) {
  const urgent = all.filter(({ text, won }) => won || text === null);
  let letters = 0;
  return (urgent.length ? urgent : all).filter(({ text }, n) => {
    letters += text?.length ?? 0;
    return n === 0 || (n < MOST_CHANGES && letters <= MOST_LETTERS);
  });
}

/** A record that was lost or damaged here was not deleted: all is then joined in afresh. */
function mended(/** @type {Known} */ known) {
  const names = namesUnder("").filter((name) => isCopied(name, known.linked));
  const unread = names.filter((name) => recordAt(name).text() === null);
  for (const name of unread) {
    const found = upToDate(kindFor(name), name, () => JSON.parse(getText(name) ?? ""));
    if ("trouble" in found && found.trouble === "newer") throw new Refusal(NEWER);
  }
  const damage = `${allNames().filter((name) => name.endsWith("~"))}`;
  const isLost = (/** @type {string} */ name) =>
    unread.includes(name) || (kindOf(name)?.won && !names.includes(name));
  const isSound = damage === known.damage && !Object.keys(known.base).some(isLost);
  return isSound ? known : { ...NO_COPY, linked: known.linked, damage };
}

/** Until both sides are alike. One call at a time, in all tabs. @param {Ask} ask */
export async function exchange(ask) {
  let unheard = 0;
  for (let round = 0; round < MOST_ROUNDS && unheard < 3; round++) {
    await runErrands(ask);
    const known = mended(copyState.read());
    // After a lost answer, the server first has to say whether it took those changes.
    const batch = known.sent ? [] : firstOf(changes(known));
    if (round && !batch.length && !known.sent) return;
    const pairs = batch.map(({ name, text }) => [name, digestOf(name, text) ?? null]);
    const sent = batch.length
      ? { mark: randomCode(), base: Object.fromEntries(pairs) }
      : known.sent;
    const asking = { ...known, sent };
    if (sent) copyState.write(asking);
    const before = copyState.read();
    const { copy, revision, mark } = known;
    const marks = known.sent ? [mark, known.sent.mark] : [mark];
    /** @type {Reply} */
    const reply = await ask("copy", {
      copy,
      revision,
      marks,
      mark: sent?.mark ?? "",
      changes: batch,
    });
    // It may have been erased meanwhile.
    if (alike(before, copyState.read())) copyState.write(takeIn(asking, reply));
    // A browser that refuses cookies gets no copy.
    if (!reply.copy) unheard++;
  }
}

/** @param {Ask} ask */
async function runErrands(ask) {
  for (let [next] = copyState.read().errands; next; [next] = copyState.read().errands) {
    const { path, code } = next;
    await ask(path, { code }).catch((error) => {
      // One that was not linked when it erased has nobody to return to.
      if (path === "copy/erase" || !isFinal(error)) throw error;
    });
    const errands = copyState.read().errands.filter((each) => !alike(each, { path, code }));
    copyState.write({ ...NO_COPY, errands });
  }
}

/** All of the reply, or a refusal and none. @type {(known: Known, reply: Reply) => Known} */
function takeIn(known, { whole, records, ...now }) {
  const taken = known.sent?.mark === now.mark ? known.sent.base : {};
  const base = { ...(now.copy === known.copy && known.base), ...taken };
  const inCopy = new Set(records.map(([name]) => name));
  for (const name of Object.keys(base)) {
    const isDropped = whole && !inCopy.has(name) && kindOf(name) && digestOf(name);
    if (!base[name] || isDropped || (kindOf(name) && !isCopied(name, now.linked)))
      delete base[name];
  }
  /** @type {Records[]} */
  const [replaced, joined] = [[], []];
  for (const [name, text] of records) {
    if (!kindOf(name)) throw new Refusal(NEWER);
    if (!isCopied(name, now.linked)) continue;
    const [was, theirs, ours] = [base[name] ?? undefined, digestOf(name, text), digestOf(name)];
    if (theirs === was) continue;
    const data = text === null ? undefined : readRecord(name, text);
    if (data === undefined) {
      if (text === null && ours === was && !kindFor(name).won) replaced.push([name, undefined]);
      delete base[name];
      continue;
    }
    base[name] = theirs ?? null;
    if (ours === theirs) continue;
    // Out of step, the copy may be the older one, as after the host has restored a backup.
    if (!whole && (ours === was || !ours)) replaced.push([name, data]);
    else if (ours && kindFor(name).importId) {
      // Of two versions ours moves aside, since others may go on to change or delete theirs.
      replaced.push([name, data]);
      joined.push([name, recordAt(name).read()]);
    } else joined.push([name, data]);
  }
  const fresh = replaced.flatMap(([name, data]) => (data && !digestOf(name) ? name : []));
  function write() {
    for (const [name, data] of replaced) {
      if (data === undefined) recordAt(name).remove();
      else {
        recordAt(name).update(() => data);
        base[name] = digestOf(name) ?? null;
      }
    }
    addRecords(joined);
    for (const kind of new Set(fresh.map(kindFor))) {
      kind.arrived?.(fresh.filter((name) => kindFor(name) === kind).map(idIn));
    }
  }
  if (replaced.length + joined.length && !atOnce(write, () => false)) throw new Refusal(FULL);
  return { ...known, ...now, base, sent: undefined };
}

/** Undefined if an Import would call it damaged. @param {string} name @param {string} text */
function readRecord(name, text) {
  const kind = kindFor(name);
  const found = upToDate(kind, name, () => JSON.parse(text));
  if ("trouble" in found && found.trouble === "newer") throw new Refusal(NEWER);
  const isSound = "data" in found && !name.endsWith("~") && (kind.isTrue?.(found.data) ?? true);
  return isSound ? found.data : undefined;
}
