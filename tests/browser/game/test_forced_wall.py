from itertools import count

from playwright.sync_api import expect

from castlewall import generate
from castlewall.formats import own_link
from tests.browser.player import button, remember
from tests.support.hands import Mouse, links, walls

CORNER = [(1, 0), (0, 0), (0, 1)]


def test_a_wrong_wall_is_led_on_too_though_the_answer_is_at_hand(laptop, site):
    board = next(
        board
        for board in (generate(level=1, seed=seed) for seed in count())
        if (0, 0) not in board.solution.cells and board.puzzle.clues.keys().isdisjoint(CORNER)
    )
    remember(laptop, settings={"followsForced": True})
    laptop.goto(own_link.url(board.puzzle, site))
    button(laptop, "Hint 3 left").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible(timeout=60_000)
    button(laptop, "Undo").click()
    Mouse(laptop).drag((0, 0), (0, 1))
    assert walls(laptop) >= links(CORNER)
