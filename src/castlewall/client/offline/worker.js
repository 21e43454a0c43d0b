// The service worker. It holds one whole release, and the engine's files once they are fetched.
// `RELEASE` is put ahead of this text: a name, and the digest of every file by its path.

/** @typedef {Record<string, string>} Digests */
/** @type {{name: string, files: Digests, languages: Digests[], engine: Digests}} */
const RELEASE = /** @type {any} */ (self).RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const ROOT = new URL(".", location.href).pathname;
/** Caches belong to an origin, which may hold several sites. platform/host.js does the same. */
const OURS = ROOT === "/" ? "castlewall-" : `castlewall:${ROOT}:`;
const [CACHE, ENGINE] = [OURS + RELEASE.name, `${OURS}engine`];
/** Which release is current, and which one each older tab still runs. */
const [LEDGER, ENTRY] = [`${OURS}ledger`, "ledger"];
const ENGINE_LIST = "engine/engine.json";

const IS_LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
const LOOPBACK_PATIENCE_MS = 1000;

/** So many files are fetched at once, and each has so long. */
const [LANES, FILE_MS, ENGINE_PART_MS] = [4, 15_000, 240_000];

/** Some hosts send a page's visitors on to its address without `.html`. @param {string} url */
const pathOf = (url) =>
  new URL(url).pathname
    .slice(ROOT.length)
    .replace(/^(index(\.html)?)?$/, "./")
    .replace(/^embed$/, "embed.html");

/**
 * Stores those that are not there yet, so that another try goes on where this one broke off.
 * @param {[string, string][]} files paths and digests @param {string} cacheName
 */
async function store(files, cacheName) {
  const [cache, waiting] = [await caches.open(cacheName), files.values()];
  const lane = async () => {
    for (const [path, integrity] of waiting) {
      if (await copyOf(path, cacheName)) continue;
      await cache.put(path, await checked(path, integrity));
    }
  };
  const lanes = Array.from({ length: LANES }, lane);
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

/**
 * A file of any other release fails its digest. What the player is waiting for goes first.
 * @param {string} path @param {string} integrity
 */
async function checked(path, integrity) {
  const signal = AbortSignal.timeout(path.endsWith(".bin") ? ENGINE_PART_MS : FILE_MS);
  const response = await fetch(path, { integrity, signal, cache: "no-cache", priority: "low" });
  if (!response.ok) throw new Error(`${path} is not there`);
  // A browser refuses a page that came by way of a redirect.
  return new Response(await response.blob(), response);
}

/** @param {string} path @param {string} cacheName */
const copyOf = (path, cacheName) => caches.match(path, { cacheName, ignoreVary: true });

/** @returns {Promise<{current?: string, tabs: Record<string, string>}>} */
const readLedger = async () => (await copyOf(ENTRY, LEDGER))?.json() ?? { tabs: {} };

worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease());
  worker.skipWaiting();
});

/** All or nothing, or the old one stays in use: what worked offline before has to work after. */
async function keepRelease() {
  const { current } = await readLedger();
  const files = Object.entries(RELEASE.files);
  for (const language of RELEASE.languages.map(Object.entries)) {
    const were = await Promise.all(language.map(([path]) => current && copyOf(path, current)));
    if (were.some(Boolean)) files.push(...language);
  }
  await store(files, CACHE);
  const engine = await caches.open(ENGINE);
  /** @param {string} path which starts with a digest */
  const partOf = (path) => path.split("-").pop();
  const held = (await engine.keys()).map(({ url }) => partOf(url));
  // Whoever has the part for books has had all that is fetched ahead, which may be more by now.
  const ahead = held.includes("book.bin") ? await partsAhead() : [];
  const changed = Object.entries(RELEASE.engine).filter(
    ([path]) => held.includes(partOf(path)) || ahead.includes(path),
  );
  await store(changed, ENGINE);
}

async function partsAhead() {
  /** @type {{ahead: string[], parts: Record<string, {path: string}>} | undefined} */
  const list = await (await copyOf(ENGINE_LIST, CACHE))?.json();
  return list?.ahead.map((name) => list.parts[name].path) ?? [];
}

worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

/** A tab that is open goes on with the release that it began with. */
async function takeCharge() {
  const was = await readLedger();
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = Object.fromEntries(open.map(({ id }) => [id, was.tabs[id] ?? was.current ?? CACHE]));
  const ledger = new Response(JSON.stringify({ current: CACHE, tabs }));
  await (await caches.open(LEDGER)).put(ENTRY, ledger);
  await dropAllBut([CACHE, ...Object.values(tabs)]);
  await worker.clients.claim();
}

/** @param {string[]} releases */
async function dropAllBut(releases) {
  const needed = [ENGINE, LEDGER, ...releases];
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && !needed.includes(name)) await caches.delete(name);
  }
  const lists = releases.map(async (name) => (await copyOf(ENGINE_LIST, name))?.text());
  const named = (await Promise.all(lists)).join();
  const engine = await caches.open(ENGINE);
  for (const request of await engine.keys()) {
    if (!named.includes(pathOf(request.url))) await engine.delete(request);
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(location.origin + ROOT)) return;
  const path = pathOf(request.url);
  if (path === "./" && request.mode === "navigate" && IS_LOOPBACK) {
    event.respondWith(strangersPage(request).then((page) => page ?? kept(path, event)));
  } else if (path in RELEASE.files || path === ENGINE_LIST || path.startsWith("app/client/")) {
    event.respondWith(kept(path, event));
  } else if (/^engine\/[0-9a-f]{16}.*\.js$/.test(path)) {
    // Named by its content, so any copy is the right one. The page itself looks for other parts.
    event.respondWith(caches.match(path, { ignoreVary: true }).then((it) => it ?? fetch(request)));
  }
});

/** @param {string} path @param {FetchEvent} event */
async function kept(path, { request, clientId }) {
  // Chromium sends requests to a new worker before that has taken charge.
  const { tabs, current = CACHE } = await readLedger();
  const release = (request.mode !== "navigate" && tabs[clientId]) || current;
  const copy = (await copyOf(path, release)) ?? (await copyOf(path, CACHE));
  const language = RELEASE.languages.find((files) => path in files);
  if (copy || !language) return copy ?? fetch(request);
  // Only the languages that the player uses are kept.
  await store(Object.entries(language), CACHE);
  return (await copyOf(path, CACHE)) ?? Response.error();
}

/**
 * A port of one's own machine serves now this program, now that. Give way to another.
 * @param {Request} request
 */
async function strangersPage(request) {
  const late = new Promise((resolve) => setTimeout(resolve, LOOPBACK_PATIENCE_MS));
  const asked = fetch(request, { cache: "no-store" }).catch(() => {});
  const page = await Promise.race([asked, late]);
  // Our own server may be too busy to show its page.
  if (!(page instanceof Response) || page.status === 429 || page.status >= 500) return null;
  if ((await page.clone().text()).includes("app/client/main.js")) return null;
  await worker.registration.unregister();
  return page;
}
