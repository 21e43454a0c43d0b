// #/pack/1/… holds a whole pack. #/pack/site is the one that came with a setter's own site.

/** @import {PageContext} from "../../shell/types.js" */
import { ask } from "../../platform/engine.js";
import { askServer } from "../../platform/server.js";
import { keepPack, packOfLink } from "../../saves/packs.js";
import { readPackLink } from "../../saves/plain-links.js";
import { overview } from "./overview.js";

/** @param {PageContext} context */
export async function page({ parts, signal }) {
  const { hash: link, href: text } = location;
  const pack =
    parts[0] === "site" && "home" in document.documentElement.dataset
      ? await askServer("ready/pack.json", { signal })
      : (packOfLink(link) ??
        (await readPackLink(link)) ??
        (await ask("unpack", { text }, { signal })));
  return overview(keepPack(pack, link), pack, signal);
}
