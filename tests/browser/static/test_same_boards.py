import pytest

from castlewall import generate, parse
from tests.browser.engine import ask

KINDS = [
    {"tier": "what-if", "grey": True},
    {"tier": "what-if", "symmetry": "quarter"},
    {"theme": "no-numbers", "symmetry": "mirror"},
    {"theme": "one-number"},
    {"technique": "ray-stretches"},
    {"tier": "expert"},
]


@pytest.mark.slow
def test_a_seed_gives_the_same_board_in_the_browser_as_here(frugal, files):
    """There Python is newer and has 32 bits."""
    frugal.goto(f"{files.url}/#/guide")
    for level in (1, 5, 8):
        dealt = ask(frugal, "deal", level=level, seed=2)
        assert parse(dealt["url"]) == generate(level=level, seed=2).puzzle
    for kind in KINDS:
        dealt = ask(frugal, "deal", width=10, height=10, seed=2, **kind)
        assert parse(dealt["url"]) == generate(size=(10, 10), seed=2, **kind).puzzle, kind
