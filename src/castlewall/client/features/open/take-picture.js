// Open's side of reading a picture: knowing one, and telling how far its reading has come.

import { h } from "../../platform/dom.js";
import { load } from "../../platform/load.js";
import { anySignal } from "../../platform/signals.js";
import { state } from "../../platform/state.js";
import { t } from "../../platform/words.js";
import { button } from "../../shell/controls.js";

/** By how it begins, since a name may mislead. @param {File} file */
export async function pictureKind(file) {
  const start = new TextDecoder("latin1").decode(await file.slice(0, 64).arrayBuffer());
  if (/^(ï»¿)?\s*%PDF-/.test(start)) return "pdf";
  return /^(.PNG|ÿØÿ|RIFF.{4}WEBP)/s.test(start) || file.type.startsWith("image/") ? "image" : "";
}

/** @param {AbortSignal} pageLife */
export function pictureTaker(pageLife) {
  const [progress, foundNone] = [state(""), state(false)];
  let reading = new AbortController();

  function stop() {
    reading.abort();
    progress.set("");
    foundNone.set(false);
  }

  /** @param {File} file @param {boolean} isPdf */
  async function take(file, isPdf) {
    stop();
    const mine = new AbortController();
    reading = mine;
    const signal = anySignal(mine.signal, pageLife);
    /** @type {(page: number, count: number) => void} */
    const onPage = (page, count) =>
      signal.aborted ||
      count < 2 ||
      progress.set(t("Reading page {page} of {count}…", { page, count }));
    progress.set(t("Reading the picture…"));
    try {
      const { readFile } = await load(import("./picture/readings.js"));
      if (await readFile(file, isPdf, signal, onPage)) location.assign("#/picture");
      else foundNone.set(true);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      mine.abort();
      if (reading === mine) progress.set("");
    }
  }

  const cancel = button({ label: t("Cancel"), run: stop });
  const element = h("div", { class: "chooser", role: "status" }, () => {
    if (progress.get()) return [progress.get(), cancel];
    return (
      foundNone.get() && [
        t("No Castle Wall board was found. The whole grid must show, upright and sharp."),
        button({ label: t("Mark the grid by hand"), href: "#/picture" }),
      ]
    );
  });
  return { element, take, stop };
}
