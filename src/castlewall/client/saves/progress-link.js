// What has been won, as the part of a link after `#/progress/`. It needs no server.
// Version 1 is "1/", and then a progress file of those records, in zlib and base64url.

import { fromBase64, toBase64Url } from "../platform/base64.js";
import { Refusal } from "../platform/refusal.js";
import { kindOf, upToDate } from "../platform/storage.js";
import { t } from "../platform/words.js";
import { allProgress, FORMAT } from "./transfer.js";

const VERSION = 1;
const [MOST_LETTERS, MOST_BYTES] = [16_000, 500_000];
export const DAMAGED = t("That link is cut short or damaged. Nothing was changed.");
const NEWER = t("That link comes from a newer version of the game. Nothing was changed.");

/** @type {(data: BlobPart, through: GenericTransformStream) => Promise<ArrayBuffer>} */
const piped = (data, through) =>
  new Response(new Blob([data]).stream().pipeThrough(through)).arrayBuffer();

/** Null if there is too much for a link. */
export async function progressLink() {
  const { progress } = allProgress();
  const won = (/** @type {object} */ all) =>
    Object.fromEntries(
      Object.entries(all).filter(([name]) => (kindOf(name) ?? kindOf(`${name}/`))?.won),
    );
  const file = { ...progress, versions: won(progress.versions), records: won(progress.records) };
  const json = new TextEncoder().encode(JSON.stringify(file));
  if (json.length > MOST_BYTES) return null;
  const bytes = new Uint8Array(await piped(json, new CompressionStream("deflate")));
  const safe = toBase64Url(bytes);
  // A chat app would cut a final - or _ off a link.
  return safe.length > MOST_LETTERS ? null : `${VERSION}/${safe}/`;
}

/** A file for `addProgress`, and how many solves it holds. @param {string[]} parts */
export async function readProgressLink([version, text = ""]) {
  if (Number(version) > VERSION) throw new Refusal(NEWER);
  const isOurs = version === `${VERSION}` && text.length <= MOST_LETTERS;
  const file = isOurs && (await unpacked(text).catch(() => null));
  if (file?.format !== FORMAT || !file.records) throw new Refusal(DAMAGED);
  let solves = 0;
  for (const [name, data] of Object.entries(file.records)) {
    const kind = kindOf(name);
    if (!kind) throw new Refusal(NEWER);
    const found = upToDate(kind, name, () => ({ version: file.versions[kind.name], data }));
    if ("trouble" in found && found.trouble === "newer") throw new Refusal(NEWER);
    if ("trouble" in found || !kind.won) throw new Refusal(DAMAGED);
    if (kind.name === "solves") solves += found.data.filter(isFirst).length;
  }
  return { file, solves };
}

/** @param {import("./solves/solves.js").Solve} solve */
const isFirst = ({ repeat }) => !repeat;

/** @param {string} text */
async function unpacked(text) {
  const json = await piped(fromBase64(text), new DecompressionStream("deflate"));
  return json.byteLength <= MOST_BYTES && new Response(json).json();
}
