// Gets the engine's files: from the browser's cache, or else from the site, and then keeps them.

/** @typedef {{path: string, size: number, gzipped: number, integrity: string}} Part */

/** A line that has brought nothing for so long is taken for dead. */
const SILENCE_MS = 20_000;

export class DownloadFailed extends Error {}

export class Parts {
  #root;
  #cache;

  /** @param {string} root the site's address @param {string} cacheName */
  constructor(root, cacheName) {
    this.#root = root;
    // There is none over plain HTTP, or in some private windows.
    this.#cache = self.caches?.open(cacheName).catch(() => undefined);
  }

  /** @param {Part} part */
  address = (part) => new URL(part.path, this.#root).href;

  /**
   * @param {Part[]} parts the largest first
   * @param {(done: number, total: number) => void} onProgress in bytes, as they are sent
   */
  async get(parts, onProgress) {
    const cache = await this.#cache;
    const kept = await Promise.all(parts.map((part) => cache?.match(this.address(part))));
    const total = parts.reduce((sum, { gzipped }, n) => sum + (kept[n] ? 0 : gzipped), 0);
    let done = 0;
    const line = new AbortController();
    let silence = 0;
    /** @param {number} bytes */
    const heard = (bytes) => {
      clearTimeout(silence);
      silence = setTimeout(() => line.abort(), SILENCE_MS);
      done += bytes;
      onProgress(done, total);
    };
    if (total) heard(0);
    /** @param {number} n */
    const blob = (n) => kept[n]?.blob() ?? this.#fetch(parts[n], heard, line.signal);
    // Two at a time: a browser has only six connections to a host, and pages need some too.
    const others = async () => {
      const blobs = [];
      for (let n = 1; n < parts.length; n++) blobs.push(await blob(n));
      return blobs;
    };
    try {
      return (await Promise.all([blob(0), others()])).flat();
    } catch (cause) {
      line.abort();
      throw new DownloadFailed("", { cause });
    } finally {
      clearTimeout(silence);
    }
  }

  /** @param {Part} part @param {(bytes: number) => void} heard @param {AbortSignal} signal */
  async #fetch(part, heard, signal) {
    const address = this.address(part);
    // Not what the HTTP cache holds unasked: a retry must not meet the same bad copy.
    const { body } = await fetch(address, { signal, cache: "no-cache", priority: "low" });
    const counting = new TransformStream({
      transform(chunk, onward) {
        heard((chunk.length * part.gzipped) / part.size);
        onward.enqueue(chunk);
      },
    });
    const blob = await new Response(body?.pipeThrough(counting)).blob();
    if (!(await isWhole(blob, part))) throw new Error(`${part.path} is not what it should be`);
    const type = part.path.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    const copy = new Response(blob, { headers: { "content-type": type } });
    // With no room to keep it, it still runs this once.
    await (await this.#cache)?.put(address, copy).catch(() => {});
    return blob;
  }
}

/** @param {Blob} blob @param {Part} part */
async function isWhole(blob, { size, integrity }) {
  if (!crypto.subtle) return blob.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...digest))}` === integrity;
}

/** @param {Blob} blob @param {string} type */
export const gunzipped = (blob, type = "application/zip") =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
