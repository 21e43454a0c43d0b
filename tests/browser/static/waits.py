from tests.server.players import eventually

READINESS = """async () => Boolean(navigator.serviceWorker.controller)
  && (await import("./app/client/platform/keeping.js")).readiness.get()"""
NEXT_RELEASE = """async () => {
  const changed = new Promise((done) => { navigator.serviceWorker.oncontrollerchange = done; });
  await (await navigator.serviceWorker.getRegistration()).update();
  await changed;
}"""


def until_all_is_kept(page, readiness="ready"):
    """With no press: the game fetches it all by itself."""
    eventually(lambda: page.wait_for_timeout(200) or page.evaluate(READINESS) == readiness, 180)


def parts_fetched(host):
    return {
        path.split("-")[-1].removesuffix(".bin") for path in host.asked if path.endswith(".bin")
    }


def in_the_worker(script):
    """For a host's `spoil`."""
    return lambda path, content: script + content if path.endswith("/worker.js") else content
