// The first module. It makes sure of the browser and the language, which all the others rely on.

import { loadCatalogue, t } from "./platform/words.js";

// Without these the pages and the clues would be drawn wrongly.
const NEEDED = ["selector(&)", "selector(:has(a))", "color: color-mix(in srgb, red, blue)"];

/** @param {string} text */
function stop(text) {
  const words = document.createElement("p");
  words.className = "page";
  words.textContent = text;
  document.getElementsByTagName("main")[0].innerHTML = "";
  document.getElementsByTagName("main")[0].append(words);
}

loadCatalogue().then(() => {
  if (!NEEDED.every((feature) => CSS.supports(feature))) {
    return stop(
      t(
        "This browser is too old for the game, which needs Safari 16.5, Firefox 128, " +
          "Chrome 120 or later.",
      ),
    );
  }
  return import("./start.js").catch((error) => {
    stop(t("The game could not be loaded. Check your connection, and reload the page."));
    if (!(error instanceof TypeError && /import/i.test(error.message))) throw error;
  });
});
