// What stands behind this page. Whoever serves or builds it says so on the root element.

const { dataset } = document.documentElement;

/** False on the static site, which has no shared records, and so no ranks and no names. */
export const hasServer = !("static" in dataset);

/** Whether the engine's files are there, to run in a web worker. */
export const hasEngineFiles = "engine" in dataset;
