// #/pack/1/… holds a whole pack, which the engine reads. #/pack/site is the one that came with a
// setter's own site.

/** @import {PageContext} from "../../shell/types.js" */
import { ask } from "../../platform/engine.js";
import { askServer } from "../../platform/server.js";
import { allPacks, keepPack } from "../../play/packs.js";
import { overview } from "./overview.js";

/** A link that was read before needs no engine, and so no network. @param {PageContext} context */
export async function page({ parts, signal }) {
  const { hash: link, href: text } = location;
  const pack =
    parts[0] === "site" && "home" in document.documentElement.dataset
      ? await askServer("ready/pack.json", { signal })
      : (allPacks().find((known) => known.link === link) ??
        (await ask("unpack", { text }, { signal })));
  return overview(keepPack({ ...pack, link }), pack, signal);
}
