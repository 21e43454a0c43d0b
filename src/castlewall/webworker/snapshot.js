// Keeps Python's memory as it is after a start, which spares the next start most of its work.
// With no cache, no room or no sound snapshot, the start is only slower.

/** @typedef {{cacheName: string, address: string}} Place */

/** The memory holds what Python found out about this browser. @param {BufferSource} memory */
async function sealOf(memory) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
  return `${digest.join(".")} ${encodeURIComponent(navigator.userAgent)}`;
}

/** A start that never ends may have crashed the tab. It leaves a mark. @param {string} address */
const markOf = (address) => `${address}-on-trial`;

/** It is not given again before `endTrial`. @param {Place} place */
export async function keptSnapshot({ cacheName, address }) {
  try {
    const cache = await caches.open(cacheName);
    if (await cache.match(markOf(address))) return;
    const kept = await cache.match(address);
    const memory = await kept?.arrayBuffer();
    if (!memory || kept?.headers.get("seal") !== (await sealOf(memory))) return;
    await cache.put(markOf(address), new Response());
    return memory;
  } catch {}
}

/** @param {Place} place */
export async function endTrial({ cacheName, address }) {
  try {
    await (await caches.open(cacheName)).delete(markOf(address));
  } catch {}
}

/** @param {Place} place @param {Uint8Array<ArrayBuffer>} memory */
export async function keepSnapshot({ cacheName, address }, memory) {
  try {
    const sealed = new Response(memory, { headers: { seal: await sealOf(memory) } });
    const cache = await caches.open(cacheName);
    // A reader of embeds has no service worker to clear away those of earlier releases.
    for (const old of await cache.keys())
      if (old.url.includes("-snapshot")) await cache.delete(old);
    await cache.put(address, sealed);
  } catch {}
}
