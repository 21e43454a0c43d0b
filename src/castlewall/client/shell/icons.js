import { svg } from "../platform/dom.js";

/** Outlines on a grid of 24. A page may keep the paths that only it uses. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M9 6v12m6-12v12",
  onward: "M5 12h14m-6-6 6 6-6 6",
  close: "M6 6l12 12M18 6 6 18",
  more: "M12 4.5a.8.8 0 1 0 .01 0m0 6.7a.8.8 0 1 0 .01 0m0 6.7a.8.8 0 1 0 .01 0",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3",
  hint: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.4v.2",
  clear: "M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8 11l6.5 6.5",
  cell: "M5 5h14v14H5zm4 7h6",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  fresh: "M12 5v14M5 12h14",
  tick: "m5 13 4.5 4.5L19 7",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v7H7z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  tower: "M5 4h3.5v3h2V4h3v3h2V4H19v6l-2 2v8H7v-8l-2-2zm7 16v-4",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zv13",
  flag: "M6 21V4h12l-3 4 3 4H6",
  folder: "M3 6h6l2 3h10v10H3z",
  lamp: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  day: "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
  pen: "m4 20 1-5L16 4l4 4L9 19z",
  warning: "M12 4 2.5 20h19zm0 6v4m0 3v.1",
};

/** @param {string} path */
export function icon(path) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}
