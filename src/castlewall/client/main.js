// The first module. It makes sure of the browser and the language, which all the others rely on.

import { loadCatalogue, t } from "./platform/words.js";

// Without these the pages and the clues would be drawn wrongly.
const NEEDED = ["selector(&)", "selector(:has(a))", "color: color-mix(in srgb, red, blue)"];

const SLOW_MS = 8000;

/** The oldest versions that the game is held to, as in package.json. */
const OLDEST = [
  { pattern: /Version\/(\d+\.\d+).*Safari/, version: 16.5 },
  { pattern: /Firefox\/(\d+)/, version: 128 },
  { pattern: /Chrome\/(\d+)/, version: 120 },
];

const main = document.getElementsByTagName("main")[0];
/** @type {(tag: string, className: string, textContent: string) => HTMLElement} */
const element = (tag, className, textContent) =>
  Object.assign(document.createElement(tag), { className, textContent });

/** @param {string} text @param {string} className */
function showOnly(text, className = "page") {
  main.textContent = "";
  return main.appendChild(element("p", className, text));
}

/** Another site could lay its own things over the game, and have a player press Erase. */
function leadOutOfFrame() {
  const link = element("a", "button primary", t("Play on Castle Wall"));
  showOnly(t("The full game opens in a tab of its own."), "page framed").append(
    Object.assign(link, { href: location.href, target: "_blank" }),
  );
}

function isOld() {
  // Chrome on Android may give a Version too, so the last that matches counts.
  const found = OLDEST.filter(({ pattern }) => pattern.test(navigator.userAgent)).pop();
  return found && Number(found.pattern.exec(navigator.userAgent)?.[1]) < found.version;
}

/**
 * Keys that an input method is using are no shortcuts. In Safari the one that ends the composing
 * comes after it, and only its code tells.
 * @param {KeyboardEvent} event
 */
function shieldComposing(event) {
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopImmediatePropagation();
  if (event.key === "Escape") event.preventDefault(); // or a dialog would close
}

addEventListener("keydown", shieldComposing, { capture: true });
document.querySelector(".unstarted")?.remove();
loadCatalogue().then(async () => {
  const tooOld = t(
    "This browser is too old for the game, which needs Safari 16.5, Firefox 128, " +
      "Chrome 120 or later.",
  );
  if (!NEEDED.every((feature) => CSS.supports(feature))) return showOnly(tooOld);
  const isEmbed = "embed" in document.documentElement.dataset;
  // A static host may send no header to forbid it.
  if (top !== self && !isEmbed) return leadOutOfFrame();
  const loading = main.querySelector(".loading");
  if (loading) loading.textContent = t("Loading…");
  const slow = t(
    "The game is slow to load. If it does not come, check your connection and reload.",
  );
  const timer = setTimeout(showOnly, SLOW_MS, slow);
  try {
    await (await (isEmbed ? import("./features/embed/start.js") : import("./start.js"))).start();
  } catch (error) {
    const failed = t("The game could not be loaded. Check your connection, and reload the page.");
    showOnly(isOld() ? tooOld : failed);
    if (!(error instanceof TypeError && /import|MIME type/i.test(error.message))) throw error;
    return;
  } finally {
    clearTimeout(timer);
    loading?.remove();
  }
  const resumed = history.state?.resume;
  if (resumed) (await import("./features/settings/resume.js")).resume(resumed);
  // It has what the colours need, so it may as well try.
  if (isOld()) (await import("./shell/notices.js")).notify(tooOld);
});
