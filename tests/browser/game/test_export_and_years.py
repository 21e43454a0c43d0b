"""Progress over time: the day on its file, and the room that years of it take."""

from benchmarks.figures import ADD_SOLVES, LETTERS
from tests.browser.player import button, open_settings

SAFARIS_LETTERS = 5 * 2**20 // 2
# Old boards, packs and reviews at their limits, and the room that is kept free for play.
FOR_ALL_ELSE = 470_000 + 450_000 + 250_000 + 200_000


def test_an_export_is_named_by_the_players_own_date(visitor, site):
    laptop = visitor("laptop", timezone_id="Asia/Singapore")
    laptop.clock.install(time="2026-01-01T01:00+08:00")
    laptop.goto(site)
    with laptop.expect_download() as download:
        button(open_settings(laptop), "Export").click()
    assert download.value.suggested_filename == "castlewall-progress-2026-01-01.json"


def test_five_years_of_ten_solves_a_day_fit_in_safaris_storage(laptop, site):
    laptop.goto(f"{site}/#/book")
    count = 10 * (5 * 365 + 1)
    laptop.evaluate(ADD_SOLVES, [count, ["level-8", "free", "opened", "packed", "chart"]])
    assert 20 * count < laptop.evaluate(LETTERS) <= SAFARIS_LETTERS - FOR_ALL_ELSE
