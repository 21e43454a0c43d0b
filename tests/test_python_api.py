"""Many puzzles, pictures and books from Python, and what every public value can do."""

import copy
import dataclasses
import inspect
import io
import pickle
import typing

import pytest
from PIL import Image, ImageChops

import castlewall
from castlewall.pictures import png
from tests import test_interface
from tests.book.pages import Pages
from tests.formats.samples import NO_ANSWER, URL
from tests.support import command
from tests.support.dealt import level_board

PUZZLE = castlewall.parse(URL)
BOARD = level_board(6)


def test_every_public_value_can_be_copied_pickled_and_made_a_dict():
    values = [
        dataclasses.replace(PUZZLE, title="Keep"),
        BOARD,
        castlewall.solve(PUZZLE),
        castlewall.explain(BOARD.puzzle),
        castlewall.analyse(BOARD.puzzle, parts=list(castlewall.Part)),
        castlewall.analyse(castlewall.Puzzle(3, 3, {})),
        *castlewall.check(PUZZLE, []),
    ]
    for value in values:
        for again in (copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
            assert (again, hash(again)) == (value, hash(value))
            assert dataclasses.asdict(again) == dataclasses.asdict(value)
    ring = dataclasses.asdict(castlewall.parse("castle/3/3/d10.d"))
    assert ring["clues"] == {(1, 1): {"colour": "white", "arrow": None}}
    with pytest.raises(castlewall.FinishError) as raised:
        castlewall.finish(PUZZLE, "direct", loop=[((0, 0), (0, 1))])
    assert copy.deepcopy(raised.value).cause is castlewall.Cause.BROKEN_LOOP


def test_the_clues_of_a_puzzle_and_of_its_copy_cannot_be_changed():
    for clues in (PUZZLE.clues, copy.deepcopy(PUZZLE).clues):
        with pytest.raises(TypeError):
            clues[0, 0] = castlewall.Clue("white")
        with pytest.raises(TypeError):
            clues.clear()


def test_every_type_that_a_call_gives_has_a_public_name():
    public, seen = [getattr(castlewall, name) for name in castlewall.__all__], set()
    for value in public:
        hint = typing.get_type_hints(value)["return"] if inspect.isfunction(value) else None
        list(test_interface.of_type(hint, seen))
    assert len(seen) > 20
    assert [kind for kind in seen if kind not in public] == []


def test_many_puzzles_are_read_in_order_and_a_damaged_one_is_named():
    text = f"My puzzles\n{URL}\n\n{castlewall.convert(BOARD.puzzle, 'pzprv3')}\n{URL}\n"
    with pytest.warns(castlewall.PuzzleWarning, match="Line 1 is not a puzzle"):
        assert castlewall.parse_many(text) == [PUZZLE, BOARD.puzzle, PUZZLE]
    with pytest.raises(castlewall.PuzzleError, match="line 2: the link is cut short"):
        castlewall.parse_many(f"{URL}\n{URL[:40]}")
    with pytest.raises(castlewall.PuzzleError, match="no puzzle"):
        castlewall.parse_many("Nothing here")


def test_a_picture_is_bare_or_has_a_wall():
    bare, solved = castlewall.render(BOARD.puzzle), castlewall.render(BOARD.solution, "svg")
    assert bare.startswith(b"<svg")
    assert bare != solved == castlewall.render(BOARD.puzzle, wall=BOARD.solution)
    assert bare != castlewall.render(BOARD.puzzle, wall=[[[0, 1], [0, 0]]])
    assert Image.open(io.BytesIO(castlewall.render(BOARD.puzzle, "png", cell=8))).size == (66, 66)
    with pytest.raises(castlewall.PuzzleError, match="svg, png, not 'gif'"):
        castlewall.render(PUZZLE, "gif")


def test_a_picture_that_is_drawn_in_bands_is_the_same(monkeypatch):
    def drawn():
        return Image.open(io.BytesIO(castlewall.render(BOARD.solution, "png"))).convert("RGB")

    whole = drawn()
    monkeypatch.setattr(png, "_AT_ONCE", 30_000)
    bands = drawn()
    assert bands.size == whole.size
    different = sum(ImageChops.difference(whole, bands).convert("L").histogram()[32:])
    assert different < whole.width  # a seam would be a whole row


def test_a_book_warns_of_a_puzzle_with_no_answer():
    with pytest.warns(castlewall.PuzzleWarning, match="No answer: puzzle 2"):
        pdf = castlewall.make_book(map(castlewall.parse, [URL, NO_ANSWER]), title="Winter")
    assert "Winter" in Pages(pdf).texts[0]
    for wrong in (PUZZLE, [BOARD]):
        with pytest.raises(TypeError):
            castlewall.make_book(wrong)
    with pytest.raises(castlewall.PuzzleError, match="1 to 1000"):
        castlewall.make_book([])


def test_the_command_draws_many_puzzles_into_a_folder(tmp_path):
    text, folder = f"{URL}\n{NO_ANSWER}\n{castlewall.convert(BOARD.puzzle)}", tmp_path / "new"
    assert command.castlewall("render", "-", "-o", folder, "--format", "png", stdin=text).code == 0
    assert (folder / "003.png").read_bytes() == castlewall.render(BOARD.puzzle, "png")
    done = command.castlewall("render", "-", "-o", folder, "--answer", stdin=text)
    assert (done.code, done.err) == (2, "castlewall: puzzle 2: this puzzle has no answer to draw\n")
    names = sorted(path.name for path in folder.iterdir())
    assert names == ["001.png", "001.svg", "002.png", "003.png", "003.svg"]
