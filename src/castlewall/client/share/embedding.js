// The part of Share that gives a snippet for another site's page. features/embed is what it shows.

import { h } from "../platform/dom.js";
import { root } from "../platform/host.js";
import { t } from "../platform/words.js";
import { copyRow, folded } from "./rows.js";

/** @param {string} link ours, with a # @param {string} title */
export function embedSection(link, title) {
  // The browser does the escaping. A frame that is in no document loads nothing.
  const frame = h("iframe", {
    src: new URL(`embed.html${new URL(link).hash}`, root).href,
    title: t("Castle Wall: {title}", { title }),
    width: 480,
    height: 640,
    loading: "lazy",
  });
  // As text, since our own pages may set no style attribute.
  const text = frame.outerHTML.replace(/><\/iframe>$/, ' style="max-width:100%;border:0"$&');
  const words = {
    heading: t("HTML for your page"),
    copy: t("Copy the HTML"),
    copied: t("The HTML is copied."),
    selected: t("The HTML is selected: copy it from there."),
  };
  const notes = [t("Readers play right there. It fits whatever size you give it.")];
  return folded(t("Embed in a web page"), copyRow(words, { text, notes }));
}
