// The engine in a web worker, which does one job at a time. webworker/worker.js is the other side.
// Python cannot be interrupted there, so the one way to stop a job is to end the worker.

import { hideWait, showWait } from "./engine-wait.js";
import { reportHelp } from "./help-reports.js";
import { engineCacheName, hasServer, root } from "./host.js";
import { Refusal, Setback } from "./refusal.js";
import { askServer } from "./server.js";
import { LANGUAGES, language, t } from "./words.js";

/**
 * @typedef {object} Job
 * @property {{name: string, data: string, language: string}} order
 * @property {number} began
 * @property {(answer: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {boolean} [dropped] nobody waits for it any more
 */

/** Starting afresh takes seconds, so a job that nobody wants has this long to end by itself. */
const DROPPED_MS = 1500;
/** On top of twice an operation's own time limit. */
const OVERRUN_MS = 20_000;
const [TICK_MS, UNNOTICED_START_MS, UNNOTICED_WORK_MS] = [250, 400, 2000];

export class EngineFailed extends Setback {}

/** @type {Record<string, string>} */
const FAILURES = {
  download: t("The puzzle engine could not be fetched. Check your connection, and try again."),
  memory: t("The puzzle engine ran out of memory. Close other tabs, and try again."),
  unsupported: t("The puzzle engine needs WebAssembly, which is off or too old in this browser."),
  overrun: t("That takes longer than is allowed here."),
  fault: t("The puzzle engine has stopped. Try again."),
};

/** The first is the one that the worker has, if `working`. @type {Job[]} */
let jobs = [];
/** @type {{worker?: Worker, ready: boolean, working: boolean} | undefined} */
let current;
/** Of a download that is under way, in bytes. @type {{done: number, total: number} | undefined} */
let fetched;
let [deadline, ticking, wantsAll] = [0, 0, false];

/** The bytes of the worker's WebAssembly memory, after its last job. */
export let memory = 0;

export const isRunning = () => Boolean(current?.ready);

/** Whether it can start with no network. */
export async function isKept() {
  const { parts } = await askServer("engine/engine.json");
  const onNeed = ["book", "font", ...LANGUAGES.filter((code) => code !== language)];
  const needed = Object.entries(parts).filter(([name]) => !onNeed.includes(name));
  const kept = needed.map(([, { path }]) =>
    self.caches?.match(path, { cacheName: engineCacheName }),
  );
  return (await Promise.all(kept)).every(Boolean);
}

/** Start it ahead of need, and fetch what only books need as well. If it fails, nothing is said. */
export function warmUp() {
  wantsAll = true;
  if (!current) start();
  else if (current.ready) current.worker?.postMessage({ keepAll: true });
}

/** @param {string} name @param {object} data @param {AbortSignal} [signal] */
export function perform(name, data, signal) {
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const order = { name, data: JSON.stringify(data), language };
    const job = { order, began: performance.now(), resolve, reject };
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
  if (!jobs.length) return;
  if (!current) start();
  else if (current.ready && !current.working) {
    current.working = true;
    current.worker?.postMessage({ job: jobs[0].order });
  }
}

async function start() {
  /** @type {NonNullable<typeof current>} */
  const ours = { ready: false, working: false };
  current = ours;
  if (!self.WebAssembly || !self.DecompressionStream) return fail("unsupported");
  const list = await askServer("engine/engine.json").catch(() => null);
  if (current !== ours) return;
  if (!list) return fail("download");
  ours.worker = new Worker(list.worker, { type: "module" });
  ours.worker.onmessage = ({ data }) => current === ours && hear(data, ours);
  ours.worker.onerror = (event) => {
    event.preventDefault();
    // A script that could not be fetched has no message.
    if (current === ours) fail(event.message ? "fault" : "download", event.message);
  };
  ours.worker.postMessage({
    start: { list, root: root.href, cacheName: engineCacheName, language },
  });
}

/** @param {any} news @param {NonNullable<typeof current>} ours */
function hear(news, ours) {
  fetched = news.fetched;
  if (news.failure) return fail(news.failure, news.detail);
  // A job may stop to fetch the Japanese font, and then has its time anew.
  if (news.limit || news.fetched) clearTimeout(deadline);
  if (news.limit) deadline = setTimeout(fail, 2000 * news.limit + OVERRUN_MS, "overrun");
  if (news.ready) {
    ours.ready = true;
    if (wantsAll) warmUp();
  }
  if (news.reply) {
    clearTimeout(deadline);
    [ours.working, memory] = [false, news.memory];
    const { status, body, helped } = news.reply;
    const job = jobs.shift();
    if (hasServer && !job?.dropped) reportHelp(helped);
    if (status === 200) job?.resolve(body);
    else job?.reject(new Refusal(body.detail));
  }
  carryOn();
}

function end() {
  current?.worker?.terminate();
  clearTimeout(deadline);
  [current, fetched] = [undefined, undefined];
}

/**
 * The job in hand fails, or all of them if the engine never started. The next starts a new one.
 * @param {string} failure @param {string} [detail]
 */
function fail(failure, detail) {
  const failed = jobs.splice(0, current?.ready ? Number(current.working) : jobs.length);
  end();
  if (detail) console.warn(detail);
  for (const job of failed) job.reject(new EngineFailed(FAILURES[failure]));
  carryOn();
}

/** @param {Job} job @param {unknown} reason */
function drop(job, reason) {
  job.dropped = true;
  job.reject(reason);
  const inHand = () => current?.working && jobs[0] === job;
  if (!inHand()) jobs = jobs.filter((other) => other !== job);
  setTimeout(() => {
    // Until `warmUp`, the line is needed for the game's own files, or its data is to be saved.
    if (!jobs.length && fetched && !wantsAll) end();
    if (!inHand()) return;
    jobs.shift();
    end();
    start();
  }, DROPPED_MS);
}

function cancelAll() {
  const reason = new Setback(t("Cancelled."));
  for (const job of [...jobs]) drop(job, reason);
  if (!current?.ready) end();
}

function drawWait() {
  const job = jobs.find(({ dropped }) => !dropped);
  const waited = job ? performance.now() - job.began : 0;
  const starting = Boolean(fetched) || !current?.ready;
  // The editor analyses all the time, and shows that itself.
  const shows = starting
    ? waited > UNNOTICED_START_MS
    : waited > UNNOTICED_WORK_MS && job?.order.name !== "analyse";
  if (shows) showWait({ fetched, starting, seconds: Math.round(waited / 1000) }, cancelAll);
  else hideWait();
  if (job) return;
  clearInterval(ticking);
  ticking = 0;
}
