"""Joined into one file or not, each module exports what its source does."""

from castlewall.client_files import CLIENT

EXPORTS = """async ([root, names]) => Object.fromEntries(await Promise.all(names.map(
  async (name) => {
    const exports = Object.entries(await import(`./${root}/${name}`));
    return [name, exports.map(([key, value]) => `${key}: ${typeof value}`)];
  },
)))"""


def test_every_module_loads_with_the_exports_of_its_source(laptop, site):
    names = [
        path.relative_to(CLIENT).as_posix()
        for path in CLIENT.rglob("*.js")
        if path.parent.name != "offline" and path.name != "main.js"
    ]
    laptop.route(
        "**/source/**",
        lambda route: route.fulfill(path=CLIENT / route.request.url.split("/source/")[1]),
    )
    laptop.goto(f"{site}/")
    sent = laptop.evaluate(EXPORTS, ["app/client", names])
    assert "WALL: number" in sent["board/spots.js"]
    assert sent == laptop.evaluate(EXPORTS, ["source", names])
