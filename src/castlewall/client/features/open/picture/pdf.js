// Draws a PDF's pages with PDF.js, which the static site has among the engine's files.

/** @import {Pages} from "./pages.js" */
import { ServerGone } from "../../../platform/deadline.js";
import { h } from "../../../platform/dom.js";
import { addressOf, engineList, getParts, partsNamed } from "../../../platform/engine-parts.js";
import { Refusal } from "../../../platform/refusal.js";
import { t } from "../../../platform/words.js";
import { blobOf, MOST_MEGAPIXELS, scaleFor } from "./pixels.js";

const MOST_PAGES = 100;

/** @param {AbortSignal} signal */
async function library(signal) {
  try {
    const parts = partsNamed(await engineList(), "pdf-worker", "pdf");
    await getParts(parts, signal);
    const pdfjs = await import(addressOf(parts[1].path));
    pdfjs.GlobalWorkerOptions.workerSrc = addressOf(parts[0].path);
    return pdfjs;
  } catch (error) {
    signal.throwIfAborted();
    throw new Refusal(
      error instanceof ServerGone
        ? t("The first PDF needs a connection. Until then, take a screenshot of the board.")
        : t("This browser cannot draw a PDF. Take a screenshot of the board."),
    );
  }
}

/** @param {any} error @returns {never} */
function refuse(error) {
  throw new Refusal(
    error?.name === "PasswordException"
      ? t("The PDF needs a password. Open it, and take a screenshot of the board.")
      : t("The PDF is damaged, or cut short."),
  );
}

/** @param {File} file @param {AbortSignal} signal @returns {Promise<Pages>} */
export async function drawnHere(file, signal) {
  const task = (await library(signal)).getDocument({
    data: await file.arrayBuffer(),
    maxImageSize: MOST_MEGAPIXELS * 1e6,
    isEvalSupported: false,
    verbosity: 0,
  });
  signal.addEventListener("abort", () => task.destroy());
  const pdf = await task.promise.catch(refuse);
  if (pdf.numPages > MOST_PAGES) {
    throw new Refusal(t("A PDF may have {most} pages at most.", { most: MOST_PAGES }));
  }

  /** @param {number} index */
  async function drawn(index) {
    const page = await pdf.getPage(index + 1);
    const viewport = page.getViewport({ scale: scaleFor(page.getViewport({ scale: 1 })) });
    const size = { width: Math.floor(viewport.width), height: Math.floor(viewport.height) };
    const canvas = h("canvas", size);
    // Drawing for a screen would wait while the tab is hidden.
    await page.render({ canvas, viewport, intent: "print" }).promise;
    page.cleanup();
    return blobOf(canvas);
  }
  return { count: pdf.numPages, page: (index) => drawn(index).catch(refuse) };
}
