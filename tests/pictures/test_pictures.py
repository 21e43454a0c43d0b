import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from castlewall.pictures.board import PRINT
from castlewall.pictures.png import png
from castlewall.pictures.svg import svg
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from tests.formats.samples import (
    NO_ANSWER,
    PUZZLE,
    PZPRV3,
    PZPRV3_WALLS,
    SEVERAL_ANSWERS,
    SOLUTION,
    URL,
)
from tests.support.command import castlewall

CELL, EDGE = 48, 6


def lightness(image, row, column):
    """At a place measured in cells from the board's top left corner."""
    return image.convert("L").getpixel((EDGE + int(column * CELL), EDGE + int(row * CELL)))


def rendered(tmp_path, *arguments):
    assert castlewall("render", *arguments, "-o", tmp_path / "board.PNG").code == 0
    return Image.open(tmp_path / "board.PNG")


@pytest.mark.parametrize("style", ["screen", "print", "ink-saving"])
def test_the_three_colours_differ_in_greyscale_and_from_an_empty_cell(style, tmp_path):
    image = rendered(tmp_path, "castle/4/1/10.00.20.a", "--style", style)
    white, grey, black = (lightness(image, 0.5, column + 0.5) for column in range(3))
    assert white - 35 > grey > black + 90
    assert lightness(image, 0.5, 0.92) < 100 < lightness(image, 0.5, 3.08)


@pytest.mark.parametrize("arguments", [(URL, "--answer"), (PZPRV3 + PZPRV3_WALLS,)])
def test_the_wall_is_drawn_on_its_links_and_nowhere_else(arguments, tmp_path):
    image = rendered(tmp_path, *arguments)
    links = [
        (a, b)
        for a in PUZZLE.cells()
        for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1))
        if PUZZLE.holds(b)
    ]
    open_links = [link for link in links if not set(link) & set(PUZZLE.clues)]
    dark = {
        (a, b)
        for a, b in open_links
        if lightness(image, 0.5 + a[0] * 0.7 + b[0] * 0.3, 0.5 + a[1] * 0.7 + b[1] * 0.3) < 110
    }
    assert (image.size, dark) == ((252, 300), SOLUTION.links)


@pytest.mark.parametrize(
    ("direction", "head", "tail"),
    [
        (Direction.UP, (0.41, 0.78), (0.59, 0.78)),
        (Direction.DOWN, (0.59, 0.78), (0.41, 0.78)),
        (Direction.LEFT, (0.32, 0.41), (0.32, 0.59)),
        (Direction.RIGHT, (0.32, 0.59), (0.32, 0.41)),
    ],
)
def test_an_arrow_has_its_head_at_the_right_end(direction, head, tail):
    puzzle = Puzzle(1, 1, {(0, 0): Clue(Colour.WHITE, Arrow(direction, 1))})
    image = Image.open(io.BytesIO(png(svg(puzzle, style=PRINT, cell_pixels=CELL))))
    assert lightness(image, *head) < 100 < lightness(image, *tail)


def test_a_png_shows_the_numbers():
    boards = (Puzzle(1, 1, {(0, 0): Clue(Colour.BLACK, Arrow(Direction.UP, n))}) for n in (1, 7))
    assert len({png(svg(board)) for board in boards}) == 2


def test_svg_goes_to_standard_output_with_its_numbers():
    root = ElementTree.fromstring(castlewall("render", URL).out)
    assert [text.text for text in root.findall("{*}text")] == ["1", "2", "2", "2", "0"]


def test_a_title_stays_text():
    root = ElementTree.fromstring(svg(replace(PUZZLE, title="</title><script>\0", author="A & B")))
    assert root.find("{*}title").text == "</title><script>  by A & B"


def test_a_notebook_shows_puzzles_and_solutions():
    assert PUZZLE._repr_svg_() == svg(PUZZLE)
    assert SOLUTION._repr_svg_() == svg(PUZZLE, SOLUTION) != svg(PUZZLE)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ((URL, "-o", "board.gif"), 2, "must end in .svg or .png"),
        ((URL, "-o", "no such folder/board.svg"), 2, "there is no folder"),
        ((URL, "-o", "board.svg", "--format", "png"), 2, "must end in .png"),
        ((f"{URL}\n{NO_ANSWER}",), 2, "2 puzzles, not one: give --output a folder"),
        ((URL, "--cell", 9000), 2, "try --cell 1333"),
        ((NO_ANSWER, "--answer"), 2, "no answer to draw"),
        ((SEVERAL_ANSWERS, "--answer"), 0, "not the only answer"),
    ],
)
def test_what_render_has_to_say(arguments, code, message):
    done = castlewall("render", *arguments)
    assert done.code == code
    assert message in done.err
