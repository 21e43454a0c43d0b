"""What the pixels show: in both themes, without colour, and on paper."""

from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.browser.board.table import blank

THREE_COLOURS = """
    W0> .   .

    G0> .   .

    B0> .   .

    .   .   .
"""
TILES = [(row + 0.3, -0.3) for row in range(4)]


@pytest.fixture(params=["light", "dark"])
def themed(request, table):
    table.page.emulate_media(color_scheme=request.param)
    return table


def lightness(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


def difference(a, b):
    """The share of pixels that plainly differ to someone who sees no colour."""
    apart = ImageChops.difference(a.convert("L"), b.convert("L"))
    return ImageStat.Stat(apart.point(lambda level: level > 25)).mean[0]


@pytest.mark.parametrize("dimmed", [False, True])
def test_white_is_lighter_than_grey_than_black_and_none_looks_empty(themed, dimmed):
    themed.deal(THREE_COLOURS, dimFinished=dimmed)
    *clues, empty = map(lightness, themed.colours(*TILES))
    assert all(lighter - darker > 80 for lighter, darker in pairwise(clues))
    assert all(abs(clue - empty) > 25 for clue in clues)


def test_a_broken_clue_of_any_colour_shows_without_colour(themed):
    themed.deal(THREE_COLOURS)
    corners = [(row - 0.4, 0.4) for row in range(3)]
    before = [themed.shot(corner, 0.12) for corner in corners]
    themed.do("write", marks={"walls": [[(row, 1), (row, 2)] for row in range(3)]})
    for corner, neutral in zip(corners, before, strict=True):
        assert difference(neutral, themed.shot(corner, 0.12)) > 0.4


def shows_red(shot):
    return any(r > 170 and r - max(g, b) > 90 for _, (r, g, b) in shot.getcolors(10**6))


def test_a_branch_and_a_clue_with_too_much_wall_are_red(themed):
    themed.deal(THREE_COLOURS).mouse.drag((0, 1), (2, 1))
    places = [(1, 0), (1, 1)]
    assert not any(shows_red(themed.shot(place)) for place in places)
    themed.mouse.drag((1, 2), (1, 1))
    assert all(shows_red(themed.shot(place)) for place in places)


def test_a_finished_clue_of_any_colour_is_plainly_dimmed(themed):
    plain = [themed.deal(THREE_COLOURS).shot((row, 0)) for row in range(3)]
    themed.set(dimFinished=True)
    assert all(difference(plain[row], themed.shot((row, 0))) > 0.05 for row in range(3))


def test_inside_and_outside_marks_differ_without_colour(themed):
    themed.deal(blank(4, 4), tool="corner")
    looks = []
    for _ in range(3):
        themed.finger.tap((1.5, 1.5))
        looks.append(themed.shot((1.5, 1.5), 0.17))
    assert all(difference(a, b) > 0.2 for a, b in pairwise([*looks, looks[0]]))
