// The service worker. It holds one whole release, and a few unplayed boards of each level.
// The server puts `RELEASE` ahead of this text: a name, and the digest of every file.

/** @type {{name: string, files: Record<string, string>}} */
const { name: CACHE, files: FILES } = /** @type {any} */ (self).RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const [SPARES, EACH_LEVEL] = ["castlewall-spare-boards", 3];
/** Which release is current, and which one each older tab still runs. */
const [LEDGER, ENTRY] = ["castlewall-ledger", "ledger"];
const CHARTS = "app/atlas/charts";

const ROOT = new URL(".", location.href).pathname;
/** @param {string} url */
const pathOf = (url) => new URL(url).pathname.slice(ROOT.length) || "./";

// All or nothing: a file of any other release fails its digest, and the old one stays in use.
worker.addEventListener("install", (event) => {
  const files = Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([...files, CHARTS])));
  worker.skipWaiting();
});

worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

/** @returns {Promise<{current?: string, tabs: Record<string, string>}>} */
const readLedger = async () =>
  (await caches.match(ENTRY, { cacheName: LEDGER }))?.json() ?? { tabs: {} };

/** A tab that is open goes on with the release that it began with. */
async function takeCharge() {
  const was = await readLedger();
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = Object.fromEntries(open.map(({ id }) => [id, was.tabs[id] ?? was.current ?? CACHE]));
  await (await caches.open(LEDGER)).put(ENTRY, Response.json({ current: CACHE, tabs }));
  const needed = [CACHE, SPARES, LEDGER, ...Object.values(tabs)];
  for (const name of await caches.keys()) {
    if (name.startsWith("castlewall-") && !needed.includes(name)) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET") return;
  if (path === "./" || path === CHARTS || path.startsWith("app/client/"))
    event.respondWith(kept(path, event));
  else if (/^api\/v1\/levels\/\d\/board$/.test(path) && !request.url.includes("?")) {
    event.respondWith(board(path, request));
  }
});

/** @param {string} path @param {FetchEvent} event */
async function kept(path, { request, clientId }) {
  const cacheName = (request.mode !== "navigate" && (await readLedger()).tabs[clientId]) || CACHE;
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** @param {Cache} spares @param {string} path */
const sparesFor = (spares, path) => spares.keys(path, { ignoreSearch: true, ignoreVary: true });

/** A new board, or a spare if none comes soon. @param {string} path @param {Request} request */
async function board(path, request) {
  const spares = await caches.open(SPARES);
  const [key] = await sparesFor(spares, path);
  const spare = key && (await spares.match(key));
  if (!spare) return fetch(request);
  const fresh = await fetch(request, { signal: AbortSignal.timeout(3000) }).catch(() => null);
  if (fresh?.ok) return fresh;
  await spares.delete(key);
  return spare;
}

/** One after another, so that two tabs do not both fill the same gap. @type {Promise<unknown>} */
let stocking = Promise.resolve();

worker.addEventListener("message", (event) => {
  // With no network, what is in stock has to do.
  stocking = stocking.then(() => stock(event.data.levels)).catch(() => {});
  event.waitUntil(stocking);
});

/** @param {number} levels */
async function stock(levels) {
  const spares = await caches.open(SPARES);
  for (let level = levels; level > 0; level--) {
    const path = `api/v1/levels/${level}/board`;
    for (let held = (await sparesFor(spares, path)).length; held < EACH_LEVEL; held++) {
      await spares.add(`${path}?spare=${crypto.randomUUID()}`);
    }
  }
}
