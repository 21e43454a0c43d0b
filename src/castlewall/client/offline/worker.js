// The service worker. It holds one whole release, and a few unplayed boards of each level.
// The server puts `RELEASE` ahead of this text: a name, and the digest of every file.

/** @type {{name: string, files: Record<string, string>}} */
const { name: CACHE, files: FILES } = /** @type {any} */ (self).RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const [SPARES, EACH_LEVEL] = ["castlewall-spare-boards", 3];
const CHARTS = "app/atlas/charts";

const ROOT = new URL(".", location.href).pathname;
/** @param {string} url */
const pathOf = (url) => new URL(url).pathname.slice(ROOT.length) || "./";

// All or nothing: a file of any other release fails its digest, and the old one stays in use.
worker.addEventListener("install", (event) => {
  const files = Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([...files, CHARTS])));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

async function takeCharge() {
  for (const name of await caches.keys()) {
    if (name.startsWith("castlewall-") && name !== CACHE && name !== SPARES)
      await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET") return;
  if (path in FILES || path === CHARTS) event.respondWith(kept(path, request));
  else if (/^api\/v1\/levels\/\d\/board$/.test(path) && !request.url.includes("?")) {
    event.respondWith(board(path, request));
  }
});

/** @param {string} path @param {Request} request */
const kept = async (path, request) =>
  (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);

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
  if (event.data === "take-over") return event.waitUntil(takeOver());
  // With no network, what is in stock has to do.
  stocking = stocking.then(() => stock(event.data.levels)).catch(() => {});
  event.waitUntil(stocking);
});

/** Another tab still runs the old release, and would go on to load parts of this one. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length === 1) await worker.skipWaiting();
}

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
