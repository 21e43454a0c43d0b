// The engine in a web worker, which does one job at a time. webworker/worker.js is the other side.
// Python cannot be interrupted there, so the one way to stop a job is to end the worker.

/** @import {Manner} from "./engine.js" */
/** @import {EngineList, Part} from "./engine-parts.js" */
import { isAllSaved } from "./browser-storage.js";
import { ServerGone, withDeadline } from "./deadline.js";
import {
  engineList,
  getParts,
  notKept,
  partsNamed,
  partsToStart,
  progressOf,
  WrongFile,
} from "./engine-parts.js";
import { EngineFailed, forgetSnapshot, startWorker } from "./engine-start.js";
import { engineAtHand } from "./engine-state.js";
import { downloadWords, hideWait, showWait } from "./engine-wait.js";
import { reportHelp } from "./help-reports.js";
import { hasServer, isEmbed } from "./host.js";
import { Cancelled, Refusal } from "./refusal.js";
import { isOutdated, keepRelease } from "./release.js";
import { language, languageCode, t } from "./words.js";

export { EngineFailed };

/**
 * @typedef {object} Job
 * @property {{name: string, data: string, language: string, ranks: boolean}} order
 * @property {number} began
 * @property {(answer: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {Manner} manner
 * @property {boolean} [dropped] nobody waits for it any more
 */
/**
 * @typedef {object} Engine one web worker, from its first download to its end
 * @property {AbortController} life
 * @property {Set<Part>} installed
 * @property {Part[]} fetching
 * @property {boolean} [loaded] all that its start needs has come
 * @property {boolean} busy with its start, or with the first job
 * @property {{worker: Worker, list: EngineList}} [ready]
 */

/** Starting afresh takes time, so a job that nobody wants has this long to end by itself. */
const DROPPED_MS = 1500;
/** On top of twice an operation's own time limit. */
const OVERRUN_MS = 20_000;
/** A page may hold many embeds, and each engine takes tens of megabytes. */
const IDLE_EMBED_MS = 10_000;
const NEW_RELEASE_MS = 60_000;
const [TICK_MS, UNNOTICED_START_MS, UNNOTICED_WORK_MS] = [250, 400, 2000];

/** @type {Job[]} */
let jobs = [];
/** @type {Engine | undefined} */
let current;
let [ticking, idling] = [0, 0];

/** The bytes of the worker's WebAssembly memory, after its last job. */
export let memory = 0;

export const isRunning = () => Boolean(current?.ready);

/** Whether it can start with no network. */
export const isKept = async () => !(await notKept(partsToStart(await engineList()))).length;

/** Start it ahead of need. If that fails, nothing is said. */
export function warmUp() {
  if (!current) start();
}

/** @param {string} name @param {object} data @param {Manner} manner */
export function perform(name, data, manner = {}) {
  const { signal } = manner;
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const order = { name, data: JSON.stringify(data), language, ranks: hasServer };
    const job = { order, manner, began: performance.now(), resolve, reject };
    signal?.addEventListener("abort", () => drop(job, signal.reason), { signal: over.signal });
    jobs.push(job);
    ticking ||= setInterval(drawWait, TICK_MS);
    carryOn();
  }).finally(() => {
    over.abort();
    drawWait();
  });
}

function carryOn() {
  clearTimeout(idling);
  if (!jobs.length) idling = isEmbed ? setTimeout(end, IDLE_EMBED_MS) : 0;
  else if (!current) start();
  else if (current.ready && !current.busy) work(current, current.ready, jobs[0]);
}

/** @param {Engine} engine @param {() => Promise<void>} step */
async function occupy(engine, step) {
  engine.busy = true;
  try {
    await step();
    engine.busy = false;
  } catch (error) {
    if (engine === current) await fail(engine, error);
  }
  carryOn();
}

function start() {
  /** @type {Engine} */
  const engine = { life: new AbortController(), installed: new Set(), fetching: [], busy: true };
  current = engine;
  occupy(engine, async () => {
    if (!self.WebAssembly || !self.DecompressionStream) throw new EngineFailed("unsupported");
    const list = await engineList();
    const blobs = await fetchFor(engine, partsToStart(list));
    const worker = await startWorker(list, blobs, engine.life.signal, () => {
      engine.loaded = true;
    });
    engine.ready = { list, worker };
    engineAtHand.set(true);
  });
}

/** @param {Engine} engine @param {Part[]} parts */
async function fetchFor(engine, parts) {
  if (!parts.length) return [];
  engine.fetching = await notKept(parts);
  const blobs = await getParts(parts, engine.life.signal);
  engine.fetching = [];
  return blobs;
}

/** @param {Engine} engine @param {NonNullable<Engine["ready"]>} ready @param {Job} job */
function work(engine, { worker, list }, job) {
  occupy(engine, async () => {
    let news;
    let wanted = [languageCode(), job.order.name];
    do {
      const parts = partsNamed(list, ...wanted).filter((part) => !engine.installed.has(part));
      if (news && !parts.length) throw new EngineFailed("fault", `${wanted} lacks a module`);
      const blobs = await fetchFor(engine, parts);
      for (const part of parts) engine.installed.add(part);
      news = await exchange(worker, { job: job.order, parts: blobs }, engine.life.signal);
      wanted = [news.lacks];
    } while (news.lacks);
    memory = news.memory;
    jobs.shift();
    const { status, body, helped } = news.reply;
    if (hasServer && !job.dropped) reportHelp(helped, job.order.name);
    if (status === 200) job.resolve(body);
    else job.reject(new Refusal(body.detail));
  });
}

/** @type {(worker: Worker, message: object, life: AbortSignal) => Promise<any>} */
function exchange(worker, message, life) {
  const over = new AbortController();
  let deadline = 0;
  return new Promise((resolve, reject) => {
    life.throwIfAborted();
    life.addEventListener("abort", () => reject(life.reason), { signal: over.signal });
    const overrun = () => reject(new EngineFailed("overrun"));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new EngineFailed("fault", event.message));
    };
    worker.onmessage = ({ data }) => {
      if (data.limit) deadline = setTimeout(overrun, 2000 * data.limit + OVERRUN_MS);
      else if (data.failure) reject(new EngineFailed(data.failure, data.detail));
      else resolve(data);
    };
    worker.postMessage(message);
  }).finally(() => {
    clearTimeout(deadline);
    over.abort();
  });
}

function end() {
  current?.life.abort();
  current = undefined;
}

/**
 * The job in hand fails, or all of them if the engine never started. The next starts a new one.
 * @param {Engine} engine @param {unknown} error
 */
async function fail(engine, error) {
  if (error instanceof WrongFile && jobs.length) await moveOnToNewRelease();
  if (engine !== current) return;
  const isDownload = error instanceof WrongFile || error instanceof ServerGone;
  const failed = isDownload ? new EngineFailed("download") : error;
  for (const job of jobs.splice(0, engine.ready ? 1 : jobs.length)) job.reject(failed);
  if (engine.ready && isDownload) {
    Object.assign(engine, { busy: false, fetching: [] });
    return;
  }
  end();
  if (engine.ready && error instanceof EngineFailed && error.failure === "fault") {
    await forgetSnapshot(engine.ready.list); // in case that is to blame
  }
}

/** The host may have dropped our release's files. Where there is a server, that does the work. */
async function moveOnToNewRelease() {
  if (hasServer || !navigator.serviceWorker?.controller) return;
  await withDeadline(keepRelease, { patience: NEW_RELEASE_MS }).catch(() => {});
  if (isOutdated() && isAllSaved()) location.reload();
}

/** @param {Job} job @param {unknown} reason */
function drop(job, reason) {
  job.dropped = true;
  job.reject(reason);
  const inHand = () => current?.ready && current.busy && jobs[0] === job;
  if (!inHand()) jobs = jobs.filter((other) => other !== job);
  setTimeout(() => {
    // The line is needed for the game's own files, or its data is to be saved.
    if (!jobs.length && isFetching()) end();
    if (!inHand()) return;
    jobs.shift();
    end();
    if (jobs.length || !isEmbed) start();
  }, DROPPED_MS);
}

function cancelAll() {
  const reason = new Cancelled(t("Cancelled."));
  for (const job of [...jobs]) drop(job, reason);
  if (!isFetching()) return;
  jobs = [];
  end();
}

const isFetching = () => current && (!current.loaded || current.fetching.length);

function drawWait() {
  const wanted = jobs.filter(({ dropped }) => !dropped);
  const job = wanted.find(({ manner }) => !manner.unasked);
  const waited = job ? performance.now() - job.began : 0;
  const fetched = current?.fetching.length ? progressOf(current.fetching) : undefined;
  const starting = Boolean(fetched) || !current?.ready;
  for (const { manner } of wanted) manner.onDownload?.(fetched ? downloadWords(fetched) : "");
  const shows = waited > (starting ? UNNOTICED_START_MS : UNNOTICED_WORK_MS);
  if (shows) showWait({ fetched, starting, seconds: Math.round(waited / 1000) }, cancelAll);
  else hideWait();
  if (wanted.length) return;
  clearInterval(ticking);
  ticking = 0;
}
