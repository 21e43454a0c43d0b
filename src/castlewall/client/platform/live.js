// A live connection to the server, which comes back by itself. Its other end is rooms/lines.py.

import { root } from "./host.js";
import { language } from "./words.js";

/** After this much silence the server is asked for a sign of life. */
const QUIET_MS = 3000;
/** For that sign, or for a new connection. Tries to connect are never further apart. */
const PATIENCE_MS = 4500;
const MOST_PATIENCE = 6;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;

/** A link that ends a sentence often comes with the full stop. @param {string} [part] of it */
export const codeIn = (part) => part?.match(/^\w+/)?.[0] ?? "none";

/**
 * @typedef {object} LineOptions
 * @property {AbortSignal} signal Closes it for good.
 * @property {() => void} [onOpen] On every new connection, of which the server knows nothing yet.
 * @property {(message: any) => void} onMessage
 * @property {(why?: string) => void} [onDown] After each failure, with the server's words if any.
 * @property {(why: string) => void} [onRefused] For good: there are no more tries.
 */

/**
 * @param {string} path from the site's root, with no first slash
 * @param {LineOptions} options
 */
export function openLine(path, { signal, onOpen, onMessage, onDown, onRefused }) {
  const url = new URL(path, root);
  url.protocol = url.protocol.replace("http", "ws");
  url.searchParams.set("language", language);
  /** @type {WebSocket | null} */
  let socket = null;
  let [timer, failures, began, refused] = [0, 0, 0, false];
  /** Connections in a row that opened and were then silent. */
  let silences = 0;

  /** One thing is awaited at a time. @param {() => void} then @param {number} milliseconds */
  function wait(then, milliseconds) {
    clearTimeout(timer);
    timer = window.setTimeout(then, milliseconds);
  }

  function connect() {
    began = performance.now();
    socket = new WebSocket(url);
    socket.onopen = () => {
      wait(ping, QUIET_MS);
      onOpen?.();
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = () => fail();
    wait(fail, PATIENCE_MS);
  }

  /** @param {any} message */
  function hear(message) {
    if (message.type === "refused") {
      if (!message.final) return fail(message.detail);
      refused = true;
      hangUp();
      return onRefused?.(message.detail);
    }
    silences = 0;
    wait(ping, QUIET_MS);
    if (performance.now() - began > QUIET_MS) failures = 0;
    if (message.type !== "pong") onMessage(message);
  }

  function ping() {
    send({ type: "ping" });
    // On a very slow line, a long first message may be what keeps the answer back.
    wait(fail, PATIENCE_MS * Math.min(++silences, MOST_PATIENCE));
  }

  /** @param {string} [why] */
  function fail(why) {
    hangUp();
    // By chance too, so that a class does not come back in one instant.
    const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS);
    const pause = longest * (0.5 + Math.random() / 2);
    const spent = performance.now() - began;
    wait(connect, failures > 1 ? Math.max(pause - spent, 0) : pause);
    onDown?.(why);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  /** Whether it could be handed to the network. @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function hurry() {
    if (!socket && !refused && !document.hidden) connect();
  }

  if (!signal.aborted) connect();
  addEventListener("online", hurry, { signal });
  document.addEventListener("visibilitychange", hurry, { signal });
  signal.addEventListener("abort", hangUp);
  return { send };
}
