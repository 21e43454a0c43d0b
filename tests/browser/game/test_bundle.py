"""Joined into one file or not, each module exports what its source does."""

from castlewall.client_files import scripts

EXPORTS = """async ([root, names]) => Object.fromEntries(await Promise.all(names.map(
  async (name) => {
    const exports = Object.entries(await import(`./${root}/${name}`));
    return [name, exports.map(([key, value]) => `${key}: ${typeof value}`)];
  },
)))"""


def test_every_module_loads_with_the_exports_of_its_source(laptop, site):
    source = scripts()
    names = [name for name in source if not name.startswith(("offline/", "main.js"))]
    laptop.route(
        "**/source/**",
        lambda route: route.fulfill(
            body=source[route.request.url.split("/source/")[1]], content_type="text/javascript"
        ),
    )
    laptop.goto(f"{site}/")
    sent = laptop.evaluate(EXPORTS, ["app/client", names])
    assert "WALL: number" in sent["board/spots.js"]
    assert sent == laptop.evaluate(EXPORTS, ["source", names])
