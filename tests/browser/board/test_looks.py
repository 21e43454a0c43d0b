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


def dress(table, **looks):
    table.ask("(looks) => void Object.assign(document.documentElement.dataset, looks)", looks)


@pytest.fixture(params=["light castle", "dark castle", "light paper", "dark paper"])
def themed(request, table):
    theme, look = request.param.split()
    table.page.emulate_media(color_scheme=theme)
    dress(table, look=look)
    yield table
    dress(table, look="castle", line="usual")


def lightness(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


def difference(a, b):
    """The share of pixels that plainly differ to someone who sees no colour."""
    apart = ImageChops.difference(a.convert("L"), b.convert("L"))
    return ImageStat.Stat(apart.point(lambda level: level > 25)).mean[0]


@pytest.mark.slow
@pytest.mark.parametrize("dimmed", [False, True])
def test_white_is_lighter_than_grey_than_black_and_none_looks_empty(themed, dimmed):
    themed.deal(THREE_COLOURS, dimFinished=dimmed)
    *clues, empty = map(lightness, themed.colours(*TILES))
    assert all(lighter - darker > 80 for lighter, darker in pairwise(clues))
    if themed.ask("document.documentElement.dataset.look") == "castle":
        assert all(abs(clue - empty) > 25 for clue in clues)
    # On white paper a white clue has only its rim to show.
    themed.deal(THREE_COLOURS.replace("0>", "  "), dimFinished=dimmed)
    assert all(difference(themed.shot((row, 0)), themed.shot((3, 1))) > 0.2 for row in range(3))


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


def contrast(*colours):
    def luminance(colour):
        parts = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in colour)
        return sum(
            part * share for part, share in zip(parts, (0.2126, 0.7152, 0.0722), strict=True)
        )

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_a_line_of_every_colour_stands_out_from_the_ground(themed):
    themed.deal(blank(3, 3)).do("write", marks={"walls": [[(1, 0), (1, 1)], [(1, 1), (1, 2)]]})
    seen = set()
    for line in ("usual", "green", "blue", "violet", "orange"):
        dress(themed, line=line)
        across = [(1 + step / 50, 0.7) for step in range(-11, 12)]
        ground, *wall = themed.colours((0.2, 0.7), *across)
        assert max(contrast(ground, colour) for colour in wall) >= 4.5
        seen.add(tuple(wall))
    assert len(seen) == 5


def test_shading_goes_as_far_as_the_wall_and_marks_decide_and_differs_without_colour(themed):
    def sides():
        found = themed.ask(
            """async () => [...(await import("./app/client/board/sides.js"))
              .sidesOf(puzzle, board.position.sheet)].map(([at, side]) => [placeOf(at), side])"""
        )
        return {tuple(corner): inside for corner, inside in found}

    themed.deal(blank(5, 5), shadeSides=True)
    assert not sides()
    themed.do("write", marks={"walls": [[(0, 0), (0, 1)], [(2, 1), (2, 2)]]})
    edge = {(r, c): False for r in range(6) for c in range(6) if {r, c} & {0, 5}}
    assert sides() == edge | {(1, 1): True}
    themed.do("write", marks={"outside": [(2, 2)], "crosses": [(3, 2)]})
    inner = {(1, 1): True, (2, 2): False} | dict.fromkeys([(3, 2), (3, 3), (4, 2), (4, 3)], True)
    assert sides() == edge | inner
    looks = [themed.shot(place, 0.17) for place in [(3.75, 1.75), (3.25, 4.25), (0.75, 3.25)]]
    assert difference(*looks[:2]) > 0.1
    assert len({look.tobytes() for look in looks}) == 3
