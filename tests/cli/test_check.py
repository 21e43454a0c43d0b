import json

import pytest

from tests.formats.samples import ANSWER, PZPRV3, PZPRV3_WALLS, SEVERAL_ANSWERS, SOLUTION, URL
from tests.support.command import castlewall


def test_an_answer_is_accepted():
    done = castlewall("check", PZPRV3 + PZPRV3_WALLS)
    assert (done.code, done.out.splitlines()[-1]) == (0, "This wall is an answer.")


def test_a_wall_that_is_no_answer_is_told_why():
    done = castlewall("check", PZPRV3 + PZPRV3_WALLS.replace("0 1 0 0", "0 0 0 0", 1), "--json")
    [line] = done.lines
    assert (done.code, line["url"], line["solved"]) == (0, URL, False)
    assert line["mistakes"][0] == {
        "fault": "loose-end",
        "cell": [0, 1],
        "text": "The wall has a loose end at row 1, column 2.",
    }


@pytest.mark.parametrize(
    "wall",
    [
        ANSWER,
        ANSWER.replace("-", "").replace(" ", "\t"),
        PZPRV3 + PZPRV3_WALLS,
        json.dumps(SOLUTION.cells),
        json.dumps(SOLUTION.cells + SOLUTION.cells[:1]),
        json.dumps({"url": URL, "solution": SOLUTION.cells}),
    ],
)
def test_the_wall_may_come_apart_from_the_puzzle(wall):
    done = castlewall("check", URL, "--wall", "-", "--json", stdin=wall)
    assert done.lines == [{"url": URL, "solved": True, "mistakes": []}]


@pytest.mark.parametrize(
    ("wall", "cause"),
    [
        ("2 2\nse sw\nne nw", "the answer is 2×2, and its puzzle 5×6"),
        ("[[0, 0], [2, 2]]", "not neighbouring"),
        ('{"solution": null}', "a list of its cells"),
        (" ┌───┐\n │   │\n └───┘", "the answer is 2×2, and its puzzle 5×6"),
        (PZPRV3, "a board with no wall"),
        ("se sw", "an answer grid that begins with its height and width"),
    ],
)
def test_a_wall_that_does_not_fit_is_refused(wall, cause):
    done = castlewall("check", URL, "--wall", "-", stdin=wall)
    assert done.code == 2
    assert cause in done.err


def test_a_puzzle_that_the_wall_does_not_fit_does_not_lose_the_others():
    done = castlewall("check", SEVERAL_ANSWERS, URL, "--wall", "-", "--json", stdin=ANSWER)
    assert (done.code, [line["url"] for line in done.lines]) == (2, [URL])


def test_a_wall_that_cannot_be_had_is_refused(tmp_path):
    assert "cannot read the file" in castlewall("check", URL, "--wall", tmp_path / "gone").err
    assert "not both" in castlewall("check", "-", "--wall", "-", stdin=URL).err
