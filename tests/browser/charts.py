"""Playing a chart of the atlas."""

import itertools

from playwright.sync_api import expect

from castlewall import solve
from castlewall.formats import own_json
from castlewall.generator.atlas import charts
from tests.browser.player import expect_board, finish
from tests.support.hands import Mouse

_unused = itertools.count()


class Chart:
    """One that no other test of this process has had, so it has no record yet."""

    def __init__(self):
        chart = charts()[next(_unused)]
        self.id, self.puzzle = chart.id, own_json.to_json(chart.puzzle)
        self.loop = solve(chart.puzzle).solution.cells

    def card(self, page):
        return page.locator(f"a[href='#/chart/{self.id}']")

    def open(self, page, site):
        page.goto(f"{site}/#/chart/{self.id}")
        expect_board(page, self.puzzle)

    def win(self, page):
        Mouse(page).build(self.loop)
        expect(finish(page)).to_be_visible()
        expect(finish(page)).not_to_contain_text("Saving")
