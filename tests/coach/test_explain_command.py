from dataclasses import asdict

from castlewall.formats.puzzlink import url
from castlewall.puzzle import Puzzle
from tests.support.command import castlewall
from tests.support.dealt import level_board
from tests.support.needing import starts

BOARD = level_board(6)
LINK = url(BOARD.puzzle)


def test_json_has_one_line_for_each_puzzle():
    done = castlewall("explain", LINK, url(Puzzle(3, 3, {})), "--json")
    solved, unsolved = done.lines
    assert (done.code, done.err) == (0, "")
    assert (solved["url"], solved["solved"], solved["grade"]) == (LINK, True, asdict(BOARD.grade))
    assert all(step.keys() >= {"rule", "tier", "text", "walls", "gaps"} for step in solved["steps"])
    walls, gaps = (
        [(tuple(a), tuple(b)) for step in solved["steps"] for a, b in step[kind]]
        for kind in ("walls", "gaps")
    )
    assert sorted(walls) == sorted(BOARD.solution.links)
    assert gaps
    assert BOARD.solution.links.isdisjoint(gaps)
    assert (unsolved["solved"], unsolved["outcome"]) == (False, "several-answers")


def test_the_text_numbers_the_steps_and_plays_out_a_what_if():
    text = " ".join(castlewall("explain", url(starts("what-if")[0].puzzle)).out.split())
    for words in (
        " 1. [",
        "[What if] The ",
        ". Suppose ",
        "> But now ",
        " wall: r",
        "Solved in ",
        " of 10. ",
    ):
        assert words in text


def test_the_text_names_what_the_browser_would_shade():
    done = castlewall("explain", url(starts("bottleneck")[0].puzzle))
    assert "shaded, top left of: r" in done.out


def test_boards_shows_the_wall_as_it_grows():
    plain, growing = (castlewall("explain", LINK, *option).out for option in ((), ("--boards",)))
    assert growing.count("│") > 3 * plain.count("│") > 0


def test_running_out_of_time_is_an_outcome_and_not_an_error():
    done = castlewall("explain", LINK, "--timeout", 0, "--json")
    assert (done.code, done.lines[0]["outcome"]) == (0, "out-of-time")


def test_input_that_cannot_be_read_exits_with_2():
    done = castlewall("explain", "-", "--json", stdin="no puzzle")
    assert (done.code, done.out) == (2, "")
    assert done.err
