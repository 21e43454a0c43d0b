from tests.server.players import eventually

KEPT = """async () => {
  const { engineCacheName } = await import("./app/client/platform/host.js");
  const kept = await (await caches.open(engineCacheName)).keys();
  const { parts } = await (await fetch("engine/engine.json")).json();
  const { lang, dataset } = document.documentElement;
  const others = dataset.languages.split(" ").filter((code) => code !== lang);
  for (const name of ["font", ...others]) delete parts[name];
  const all = Object.values(parts).every(({ path }) => kept.some(({ url }) => url.endsWith(path)));
  return all && Boolean(navigator.serviceWorker.controller);
}"""
NEXT_RELEASE = """async () => {
  const changed = new Promise((done) => { navigator.serviceWorker.oncontrollerchange = done; });
  await (await navigator.serviceWorker.getRegistration()).update();
  await changed;
}"""


def until_all_is_kept(page):
    """With no press: the game fetches it all by itself."""
    eventually(lambda: page.wait_for_timeout(200) or page.evaluate(KEPT), 120)
