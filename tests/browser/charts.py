"""Playing a chart of the atlas."""

import httpx
from playwright.sync_api import expect

from castlewall import solve
from castlewall.charts.atlas import charts
from castlewall.formats import own_json
from tests.browser.player import expect_board, finish
from tests.support.hands import Mouse


class Chart:
    def __init__(self, chart=None):
        chart = chart or charts()[0]
        self.id, self.puzzle = chart.id, own_json.to_json(chart.puzzle)
        bands = {3: "1 to 3", 5: "4 to 5", 7: "6 to 7", 10: "8 to 10"}
        self.shelf_name = f"{chart.puzzle.width}×{chart.puzzle.height}"
        if self.id.startswith("collection"):
            self.shelf_name = next(name for most, name in bands.items() if chart.difficulty <= most)
        self.loop = solve(chart.puzzle).solution.cells

    @classmethod
    def without_record(cls, site):
        """Tests share a server, and a win on this one is sure to set a record there."""
        atlas = httpx.get(f"{site}/app/atlas", timeout=60, trust_env=False)
        listed = [] if atlas.status_code == 404 else atlas.json()["charts"]  # the static site
        taken = {each["id"] for each in listed if each["record"]}
        return cls(next(chart for chart in charts() if chart.id not in taken))

    def shelf(self, page):
        return page.locator(".atlas summary").filter(has_text=self.shelf_name)

    def card(self, page):
        """On the atlas, whose shelf it unfolds."""
        if self.shelf(page).evaluate("({ parentNode }) => !parentNode.open"):
            self.shelf(page).click()
        return page.locator(f"a[href='#/chart/{self.id}']")

    def record(self, page):
        """The foot of its card, which shows the top ten."""
        return self.card(page).locator("+ button")

    def open(self, page, site):
        page.goto(f"{site}/#/chart/{self.id}")
        expect_board(page, self.puzzle)

    def win(self, page):
        Mouse(page).build(self.loop)
        expect(finish(page)).to_be_visible()
        expect(finish(page)).not_to_contain_text("Saving")
