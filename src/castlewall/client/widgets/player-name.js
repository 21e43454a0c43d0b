import { askServer } from "../platform/server.js";
import { changeSettings } from "../saves/settings.js";

/**
 * The server checks it and puts it on the player's records. Empty takes it off.
 * @param {string} typed
 */
export async function saveName(typed) {
  const { name } = await askServer("app/name", { body: { name: typed.trim() || null } });
  changeSettings({ name: name ?? "" });
}
