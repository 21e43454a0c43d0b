// What stands behind this page. Whoever serves or builds it says so on the root element.

const { dataset } = document.documentElement;

/** False on the static site, which has no shared records, and so no ranks and no names. */
export const hasServer = !("static" in dataset);

/** Whether the server offers shared boards and contests. Never in an embed. */
export const hasRooms = "rooms" in dataset;

/** Whether the server keeps a copy of the progress, and links devices. Never in an embed. */
export const hasCopies = "copies" in dataset;

/** Whether the engine's files are there, to run in a web worker. */
export const hasEngineFiles = "engine" in dataset;

/** Whether this is a board in a frame of someone else's page. */
export const isEmbed = "embed" in dataset;

/** The site's address, with a last slash. */
export const root = new URL(".", location.href);

/** Of the cache that holds those files. offline/worker.js names it the same. */
export const engineCacheName =
  root.pathname === "/" ? "castlewall-engine" : `castlewall:${root.pathname}:engine`;

/** Whether the player has asked the browser to fetch no more than it must. */
// eslint-disable-next-line compat/compat -- a browser that lacks it asks for nothing
export const savesData = () => Boolean(/** @type {any} */ (navigator).connection?.saveData);
