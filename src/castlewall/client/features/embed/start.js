// Any site may frame embed.html, so it is cut off from the player before any other module runs.
// It must therefore import nothing at its top.

export async function start() {
  // What it saves lasts as long as the tab, and is no part of the game's records and settings.
  Object.defineProperty(window, "localStorage", { get: () => sessionStorage });
  // With no cookie, a server does not know who plays.
  const withCookies = fetch;
  window.fetch = (path, options) => withCookies(path, { ...options, credentials: "omit" });
  (await import("./page.js")).show();
}
