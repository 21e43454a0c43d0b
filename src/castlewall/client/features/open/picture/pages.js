// A file as pages, each of them a picture that this browser can show. scanning/limits.py agrees.

import { fromBase64 } from "../../../platform/base64.js";
import { hasServer } from "../../../platform/host.js";
import { load } from "../../../platform/load.js";
import { Refusal } from "../../../platform/refusal.js";
import { askServer } from "../../../platform/server.js";
import { t } from "../../../platform/words.js";

/** @typedef {{count: number, page: (index: number) => Promise<Blob>}} Pages */

const MOST_MEGABYTES = 64;
const SERVERS_PDF_BYTES = 32 * 2 ** 20;
const DRAWING_MS = 180_000;

/**
 * @param {File} file @param {boolean} isPdf @param {AbortSignal} signal
 * @returns {Promise<Pages>}
 */
export async function pagesOf(file, isPdf, signal) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Refusal(t("A picture or a PDF may be {most} MB at most.", { most: MOST_MEGABYTES }));
  }
  if (!isPdf) return { count: 1, page: async () => file };
  if (!hasServer) return (await load(import("./pdf.js"))).drawnHere(file, signal);
  if (file.size > SERVERS_PDF_BYTES) {
    throw new Refusal(t("A server takes a PDF of up to 32 MB. Take a screenshot of the board."));
  }
  const { pages } = await askServer("app/pages", { body: file, signal, patience: DRAWING_MS });
  return {
    count: pages.length,
    page: async (index) => new Blob([fromBase64(pages[index])], { type: "image/png" }),
  };
}
