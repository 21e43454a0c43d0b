"""Years of play fit, and no link or file can fill the storage."""

import json

from playwright.sync_api import expect

from castlewall import parse
from castlewall.formats import packs
from tests.browser.player import bring_in, finish, go_to, notice, stored
from tests.support.hands import Mouse

CROWDED = "castle/100/100/" + "20.a" * 1000 + "z" * 307 + "r"
MODULES = """async () => {
  const names = ["games", "packs", "link-text", "solves/solves"];
  const found = await Promise.all(names.map((name) => import(`./app/client/saves/${name}.js`)));
  const { timelineWith } = await import("./app/client/board/timeline.js");
  const { loopLinks } = await import("./app/client/board/spots.js");
  const ring = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [1, 0]];
  const board = (n, title) => ({
    puzzle: { width: 3, height: 3 + n, clues: [{ cell: [1, 1], colour: "white" }], title },
    verdict: "multiple",
  });
  const draw = (game, links) =>
    game.move(timelineWith(game.now.puzzle, { walls: loopLinks(ring).slice(0, links) }));
  Object.assign(window, ...found, { board, draw });
}"""


def letters(page):
    return sum(len(key) + len(text) for key, text in stored(page).items())


def test_a_short_link_to_a_huge_pack_is_refused(laptop, site):
    laptop.goto(packs.url(packs.Cover(), [parse(CROWDED)] * 150, site))
    expect(laptop.locator("main")).to_contain_text("too large for the browser to keep")
    assert letters(laptop) == 0


def test_a_puzzle_is_stored_as_its_links_text(laptop, site):
    laptop.goto(f"{site}/#/board/1/3/3/d10.d/?title=Well")
    Mouse(laptop).drag((0, 0), (0, 2))
    (text,) = stored(laptop).values()
    assert json.loads(text)["data"]["puzzle"] == "1/3/3/d10.d/?title=Well"
    assert text.count("d10.d") == 1
    Mouse(laptop).drag((0, 2), (2, 2), (2, 0), (0, 0))
    expect(finish(laptop)).to_be_visible()


def test_old_solved_boards_shrink_to_their_solves_and_begun_ones_stay(laptop, site):
    laptop.goto(f"{site}/#/book")
    laptop.evaluate(MODULES)
    kept = laptop.evaluate(
        """() => {
          const title = "x".repeat(9000);
          for (let n = 0; n < 60; n++) draw(keepGame("opened", board(n, title)), n ? 8 : 3);
          return gamesIn("opened").map(({ now }) => now.puzzle.height - 3);
        }"""
    )
    assert kept[:3] == [59, 58, 57] and kept[-1] == 0 and len(kept) < 30
    assert letters(laptop) < 520_000
    go_to(laptop, "Statistics")
    expect(laptop.locator(".totals dd").first).to_have_text("59")


def test_old_packs_give_way_but_not_ones_own_or_one_with_begun_work(laptop, site):
    laptop.clock.install()
    laptop.goto(f"{site}/#/book")
    laptop.evaluate(MODULES)
    ids = laptop.evaluate(
        """async () => {
          const about = "x".repeat(100_000);
          const pack = (n) => ({ id: `${n}`, title: "", author: "", about, boards: [board(n)] });
          savePack("own", { ...pack(50), own: true });
          for (let n = 0; n < 7; n++) {
            keepPack(pack(n));
            if (n === 0 || n === 4) draw(packedGame(pack(n), 0), n ? 8 : 3);
            await new Promise((done) => setTimeout(done, 2));
          }
          return allPacks().map(({ id }) => id);
        }"""
    )
    assert ids == ["6", "5", "3", "2", "0", "own"]


def test_a_file_that_would_leave_no_room_to_play_is_refused(laptop, site):
    laptop.goto(f"{site}/")
    records = {"settings": {"name": "x" * (5 * 2**20 - 100_000)}}
    bring_in(laptop, {"format": "castlewall-progress", "version": 1, "records": records})
    expect(notice(laptop)).to_contain_text("no room for that file")
    assert letters(laptop) == 0
