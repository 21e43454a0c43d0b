"""The engine comes in parts, starts from a snapshot, and leaves an embed when it is not wanted."""

import json

import pytest
from playwright.sync_api import expect

from castlewall import Puzzle, generate, service
from castlewall.formats import own_json, own_link, puzzlink
from tests.browser.conftest import SAVE_DATA
from tests.browser.engine import ask
from tests.browser.player import button, reload
from tests.browser.static.waits import in_the_worker, parts_fetched
from tests.scanning.boards import scan_request
from tests.support.hands import grid
from tests.support.hosts import GITHUB_PAGES
from tests.support.painter import paint
from tests.support.poor_line import poor_line
from tests.support.static_site import built, static_site

pytestmark = pytest.mark.slow

AT_START = {"wasm", "stdlib", "castlewall"}
SERVERS_ALONE = {"preview"}  # the picture that a chat app shows for a link


def requests():
    board = generate(level=4, seed=1)
    puzzle, url = own_json.to_json(board.puzzle), puzzlink.url(board.puzzle)
    return {
        "deal": {"level": 6, "seed": 1},
        "open": {"text": url},
        "unpack": {"text": url},
        "scan": scan_request(paint(board.puzzle)),
        "drill": {"technique": "loose-end", "seed": 1},
        "solve": {"puzzle": puzzlink.url(Puzzle(3, 3, {}))},
        "explain": {"puzzle": url},
        "nudge": {"puzzle": puzzle},
        "why": {"puzzle": puzzle, "link": min(board.solution.links)},
        "rate": {"puzzle": puzzle},
        "outline": {"puzzle": puzzle},
        "analyse": {"puzzle": puzzle},
        "finish": {"puzzle": own_json.to_json(Puzzle(5, 5, {})), "tier": "direct", "seed": 1},
        "share": {"puzzle": puzzle},
        "convert": {"puzzle": url, "to": "penpa"},
        "render": {"puzzle": url, "answer": True},
        "pack": {"text": url, "title": "Wälle"},
        "qr": {"link": url},
        "book": {"levels": [1], "count": 1, "seed": 1, "qr": True},
    }


def test_every_operation_runs_in_the_browser_and_only_a_book_needs_its_part(frugal, files):
    asked = json.loads(json.dumps(requests()))
    assert set(asked) == set(service.NAMES) - SERVERS_ALONE
    frugal.goto(f"{files.url}/#/guide")
    for name, data in asked.items():
        assert "book" not in parts_fetched(files)
        native = json.loads(service.perform(name, json.dumps(data)).json)
        assert ask(frugal, name, **data).keys() == native.keys(), name
    assert parts_fetched(files) >= AT_START | {"solver", "book"}
    assert not parts_fetched(files) & {"font", "de", "ja"}


def test_a_first_nudge_costs_at_most_its_share_in_any_language(visitor):
    page, board = visitor("phone", locale="ja"), generate(level=8, seed=1)
    page.add_init_script(SAVE_DATA)
    with static_site(manner=GITHUB_PAGES) as host, poor_line(host) as line:
        page.goto(own_link.url(board.puzzle, line.url))
        expect(grid(page)).to_be_visible(timeout=120_000)
        assert "。" in str(ask(page, "nudge", puzzle=own_json.to_json(board.puzzle)))
        assert parts_fetched(host) == AT_START | {"ja"}
        assert line.sent <= 5.6e6


HEAR_STARTS = """window.restored = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => data.starting && restored.push(data.restoring));
  }
};"""
CRASH_IN_A_START = """() => new Promise(async (crashed) => {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => crashed(this.terminate()));
    }
  };
  (await import("./app/client/platform/worker-engine.js")).warmUp();
})"""
SPOIL_SNAPSHOT = """async ([at, size, reseal]) => {
  const { engineCache, engineList } = await import("./app/client/platform/engine-parts.js");
  const [cache, list] = [await engineCache(), await engineList()];
  const kept = await cache.match(list.snapshot);
  const memory = new Uint8Array(await kept.arrayBuffer());
  for (let n = at; n < at + size; n++) memory[n] ^= 255;
  if (!reseal) return cache.put(list.snapshot, new Response(memory, kept));
  const { keepSnapshot } = await import("./" + list.worker.replace("worker.js", "snapshot.js"));
  const { engineCacheName } = await import("./app/client/platform/host.js");
  await keepSnapshot({ cacheName: engineCacheName, address: list.snapshot }, memory);
}"""


def test_starts_from_a_snapshot_deal_afresh_and_a_bad_one_is_thrown_away(frugal, files):
    seeds = []

    def starts():
        """Whether each start that a board takes is from the snapshot."""
        reload(frugal)
        seeds.append(ask(frugal, "deal", width=4, height=4, tier="direct")["seed"])
        return frugal.evaluate("restored")

    frugal.add_init_script(HEAR_STARTS)
    frugal.goto(f"{files.url}/#/guide")
    assert [starts() for _ in range(3)] == [[False], [True], [True]]
    assert ask(frugal, "solve", puzzle=puzzlink.url(Puzzle(3, 3, {})))["verdict"] == "multiple"
    frugal.evaluate(SPOIL_SNAPSHOT, [1_000_000, 1, False])
    assert starts() == [False]
    frugal.evaluate(SPOIL_SNAPSHOT, [0, 4, True])
    assert starts() == [True, False]
    assert starts() == [True]
    reload(frugal)
    frugal.evaluate(CRASH_IN_A_START)
    assert starts() == [False]
    assert len(set(seeds)) == len(seeds)


IPAD = (  # as it calls itself, which is a Mac
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.4 Safari/605.1.15"
)
CRASH_ON_TRAMPOLINE = b"""WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, given) {
    const instance = new Instance(...given);
    if (instance.exports.trampoline_call) throw new Error("the tab has crashed");
    return instance;
  },
});"""


def test_webkit_never_runs_the_code_that_crashes_ios_18(visitor, files):
    files.spoil = in_the_worker(CRASH_ON_TRAMPOLINE)
    ipad, chrome = visitor(user_agent=IPAD), visitor()
    for page in (ipad, chrome):
        page.add_init_script(SAVE_DATA)
        page.goto(f"{files.url}/#/guide")
    for _ in ("cold", "from the snapshot"):
        assert ask(ipad, "solve", puzzle=puzzlink.url(Puzzle(3, 3, {})))["verdict"] == "multiple"
        reload(ipad)
    with pytest.raises(Exception, match="has stopped"):  # so this Pyodide has that code
        ask(chrome, "deal", level=1, seed=1)


def test_an_embed_ends_its_engine_when_idle_and_starts_it_again_for_help(visitor, files):
    page, board = visitor("phone"), generate(level=2, seed=1)
    page.goto(own_link.url(board.puzzle, files.url).replace("/#", "/embed.html#"))
    expect(grid(page)).to_be_visible(timeout=120_000)
    page.wait_for_timeout(4000)  # by when the full game would have sent for it
    assert not parts_fetched(files)
    for left in (3, 2):
        button(page, f"Hint {left} left").tap()
        expect(button(page, f"Hint {left - 1} left")).to_be_visible()
        ask(page, "nudge", puzzle=own_json.to_json(board.puzzle))
        with page.workers[0].expect_event("close"):
            pass
    assert parts_fetched(files) == AT_START


def test_the_picture_reader_is_small_and_comes_on_first_need():
    listed = json.loads(built()["engine/engine.json"])
    assert listed["parts"]["scan"]["gzipped"] <= 100_000
    assert not {"scan", "pdf"} & set(listed["start"]) and "pdf" not in listed["ahead"]
    assert "scan" in listed["ahead"]
