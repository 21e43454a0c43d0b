"""The addresses by which someone first meets the game on the static site."""

from datetime import date, timedelta

from castlewall import generate
from castlewall.charts.collection import every_chart
from castlewall.charts.daily import daily_board
from castlewall.formats import own_link, packs

MOST_KB = 120  # that any of them may cost, in any language, until its board can be drawn on


def arrivals(today=None):
    """By name: the address after the site's own, and the puzzle that it leads to."""
    today = today or date.today()
    yesterday = today - timedelta(1)
    boards = [generate(level=level, seed=1).puzzle for level in (3, 4, 5)]
    own, pack = own_link.url(boards[0]), packs.url(packs.Cover("Three", "Zoë"), boards)
    charts = {chart.id: chart.puzzle for chart in every_chart()}
    todays = daily_board(today).puzzle
    return {
        "our link": (own, boards[0]),
        "a pack's link": (pack, boards[0]),
        "an embedded board": (f"/embed.html{own[1:]}", boards[0]),
        "an embedded pack": (f"/embed.html{pack[1:]}", boards[0]),
        "today's board, embedded": ("/embed.html#/daily", todays),
        "today's board": ("/#/daily", todays),
        "a past day's board": (f"/#/daily/{yesterday}", daily_board(yesterday).puzzle),
        "a small chart": ("/#/chart/6x5-01", charts["6x5-01"]),
        "a full-size chart": ("/#/chart/collection-01", charts["collection-01"]),
        "a puzz.link link, in Open": ("/#/open", boards[0]),
    }


def go_on_to_the_board(page, address, url):
    """Some addresses take one press more. `url` is the board's at puzz.link."""
    if address == "/#/open":
        page.get_by_role("textbox").fill(url)
        page.keyboard.press("Enter")
    elif address.startswith(("/#/pack/", "/#/daily")) and not address.startswith("/#/daily/"):
        page.locator("main .button.primary").first.dispatch_event("click")
