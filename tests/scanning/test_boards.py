import io
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageOps

from castlewall import Clue, Colour, Puzzle, PuzzleError, render, solve
from castlewall.scanning.boards import find_boards, trace_board
from castlewall.scanning.clues import swapped
from tests.scanning.boards import MIXED, NO_NUMBERS, SOUND, grey, read
from tests.support.painter import (
    BLOG,
    BOOKLET,
    PENPA,
    PUZZLINK,
    STYLES,
    TILES,
    on_page,
    paint,
    photographed,
    saved,
)
from tools.glyphs.clues import FONTS

each_style = pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
EMPTY = Puzzle(9, 9, {})


def in_cells(shape, count=24):
    """So many cells of an empty 9×9, each with a shape that is given its centre and a digit."""
    random = Random(1)
    cells = random.sample(list(EMPTY.cells()), count)
    return "".join(shape(100 * c + 50, 100 * r + 50, random.randint(1, 9)) for r, c in cells)


def digit(x, y, number):
    return f'<text x="{x}" y="{y + 24}" font-size="68">{number}</text>'


def pearl(x, y, number):
    fill = "#000" if number > 5 else "#fff"
    return f'<circle cx="{x}" cy="{y}" r="36" fill="{fill}" stroke="#000" stroke-width="4"/>'


def block(x, y, _number):
    return f'<rect x="{x - 50}" y="{y - 50}" width="100" height="100"/>'


REGIONS = (
    '<path d="M300 0V900M600 0V900M0 300H900M0 600H900M400 400h100v100h-100z"'
    ' fill="none" stroke="#000" stroke-width="8"/>'
)
OTHER_GENRES = {
    "sudoku": lambda: paint(EMPTY, extra=in_cells(digit) + REGIONS),
    "masyu": lambda: paint(EMPTY, extra=in_cells(pearl)),
    "crossword": lambda: paint(EMPTY, PENPA, extra=in_cells(block)),
    "regions": lambda: paint(EMPTY, extra=REGIONS),
    "yajilin": lambda: paint(
        replace(SOUND, clues={at: Clue(Colour.WHITE, c.arrow) for at, c in SOUND.clues.items()}),
        replace(PUZZLINK, outline=0, inset=0.06),
    ),
    "empty": lambda: paint(EMPTY),
}


@each_style
@pytest.mark.parametrize(("cell", "weight"), [(29, 400), (41, 700), (75, 300)])
def test_every_kind_of_clue_is_read_in_every_style(style, cell, weight):
    assert read(paint(MIXED, replace(style, cell=cell, weight=weight))) == [MIXED]


HABITS = {
    "hollow arrows": replace(BLOG, signs="⇧⇩⇦⇨"),
    "triangles": replace(BOOKLET, arrow=0.17, head=(0.17, 0.17)),
    "chevrons": replace(BOOKLET, arrow=0.16, head=(0.16, 0.16), open_head=True, shaft=0.05),
    "arrows under numbers": replace(BLOG, stacked=True, arrow=0.32),
    "small tiles": replace(TILES, inset=0.13, digits=0.42, arrow=0.4, head=(0.16, 0.09)),
    "sparse dots": replace(BOOKLET, dashes=2, line_width=0.015),
    "small cells and bold outlines": replace(PENPA, cell=20, outline=0.16),
}


@pytest.mark.parametrize("habit", HABITS)
def test_the_habits_of_other_publishers_are_read(habit):
    assert read(paint(SOUND, HABITS[habit])) == [SOUND]


def test_coordinates_in_cells_of_their_own_are_no_part_of_the_board():
    def labelled(x, y, text):
        box = f'<path d="M{x} {y}h100v100h-100z" fill="none" stroke="#888" stroke-width="3"/>'
        return f'{box}<text x="{x + 50}" y="{y + 66}" font-size="46">{text}</text>'

    labels = [
        labelled(100 * n, -100, letter) + labelled(-100, 100 * n, n + 1)
        for n, letter in enumerate("ABCDEFGHIJ")
    ]
    assert read(paint(SOUND, extra="".join(labels), margin=1.3)) == [SOUND]


def test_a_card_whose_edge_is_a_cell_away_is_no_part_of_the_board():
    assert read(ImageOps.expand(paint(SOUND, margin=1), 30, "#567")) == [SOUND]


@pytest.mark.parametrize("colour", Colour)
def test_a_row_of_blank_clues_is_no_frame(colour):
    inset = int(colour is Colour.WHITE)  # which cannot be on the border
    blanks = {(inset, column): Clue(colour) for column in range(inset, 7 - inset)}
    puzzle = Puzzle(7, 7, blanks | {(5, 3): MIXED.clues[7, 0]})
    assert read(paint(puzzle)) == [puzzle]


@each_style
def test_a_board_with_no_numbers_is_read(style):
    assert read(paint(NO_NUMBERS, style)) == [NO_NUMBERS]


@each_style
def test_a_wall_that_is_drawn_invents_no_clue(style):
    links = sorted(solve(SOUND).solution.links)
    for wall in (links, links[::2]):
        [board] = find_boards(grey(paint(SOUND, style, wall)))
        assert (board.puzzle, board.has_wall) == (SOUND, True)


def test_a_solvers_crosses_and_shading_invent_no_clue():
    free = [(100 * c, 100 * r) for r, c in SOUND.cells() if (r, c) not in SOUND.clues]
    crosses = "".join(f"M{x + 30} {y + 30}l40 40m0-40-40 40" for x, y in free[::3])
    shading = "".join(f"M{x + 3} {y + 3}h94v94h-94z" for x, y in free[13:32:6])
    extra = f'<path d="{crosses}" stroke="#060" stroke-width="5"/><path d="{shading}" fill="#9e9"/>'
    assert read(paint(SOUND, extra=extra)) == [SOUND]


@pytest.mark.parametrize("style", ["screen", "print", "ink-saving"])
def test_our_own_pictures_are_read_with_and_without_the_answer(style):
    for drawn in (SOUND, solve(SOUND).solution):
        assert read(Image.open(io.BytesIO(render(drawn, "png", style=style)))) == [SOUND]


@pytest.mark.parametrize("genre", OTHER_GENRES)
def test_another_genres_grid_is_no_board(genre):
    assert read(OTHER_GENRES[genre]()) == []


def test_every_board_of_a_page_is_found_in_reading_order():
    boards = [
        paint(SOUND, BOOKLET),
        OTHER_GENRES["sudoku"](),
        paint(NO_NUMBERS),
        paint(MIXED, PENPA),
    ]
    assert read(on_page(*boards)) == [SOUND, NO_NUMBERS, MIXED]


@pytest.mark.parametrize("margin", [0, -0.06])
def test_a_crop_may_cut_into_the_frame_or_lose_it(margin):
    assert read(paint(SOUND, margin=margin)) == [SOUND]


def test_a_dark_picture_says_so_and_is_read_the_way_that_can_be_solved():
    inverted, true_to_colour = (ImageOps.invert(paint(each)) for each in (SOUND, swapped(SOUND)))
    for picture, dark in ((paint(SOUND), False), (inverted, True), (true_to_colour, True)):
        [board] = find_boards(grey(picture))
        assert (board.puzzle, board.dark) == (SOUND, dark)


@pytest.mark.parametrize("turn", [-7, 3])
def test_a_photograph_is_straightened(turn):
    photograph = saved(photographed(paint(SOUND, PENPA), turn), "JPEG", quality=70)
    assert read(Image.open(io.BytesIO(photograph))) == [SOUND]


def test_a_clue_that_is_blotted_is_the_least_sure():
    blot = '<circle cx="443" cy="757" r="24"/>'
    [board] = find_boards(grey(paint(MIXED, extra=blot)))
    assert board.unsure[0] == (7, 4)


def test_a_grid_that_is_roughly_marked_by_hand_is_read_and_its_corners_mended():
    picture = grey(paint(SOUND, replace(PUZZLINK, cell=40), margin=1))
    board = trace_board(picture, ((43, 37), (444, 38), (442, 443), (44, 444)), 10, 10)
    assert board.puzzle == SOUND
    assert board.corners[2] == pytest.approx((440, 440), abs=2)


def test_corners_that_cross_are_refused():
    with pytest.raises(PuzzleError, match="go round the board"):
        trace_board(grey(paint(EMPTY)), ((0, 0), (300, 300), (300, 0), (0, 300)), 9, 9)


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 9), (300, 300)])
def test_noise_of_any_shape_is_no_board(size):
    assert read(Image.frombytes("L", size, Random(1).randbytes(size[0] * size[1]))) == []


def test_white_on_a_grey_board_needs_no_outline():
    style = replace(PUZZLINK, paper="#ccc", grey="#888", line="#000", outline=0, inset=0.03)
    assert read(paint(MIXED, style)) == [MIXED]


def test_the_benchmark_paints_in_no_font_that_the_model_was_trained_on():
    groups = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    unseen = {pin.split("==")[0] for pin in groups["dependency-groups"]["unseen-fonts"]}
    assert unseen and not unseen & {f"fontpkg-{font.lower().replace(' ', '-')}" for font in FONTS}
