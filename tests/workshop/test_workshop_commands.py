import json

import pytest
from typer.testing import CliRunner

from castlewall.cli import build
from castlewall.formats import Document, Format, parse, write
from castlewall.puzzle import Puzzle
from tests.formats.samples import NAMED

DONE = "https://puzz.link/p?castle/7/7/c222i232243f243b142i231d10.b211e233"
OPEN = "https://puzz.link/p?castle/4/4/e10.j"
CLASHING = "https://puzz.link/p?castle/4/4/e10.20.i"


def run(*arguments, **options):
    return CliRunner().invoke(build(("solve", "analyse", "finish")), list(arguments), **options)


def line(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def test_analyse_gives_a_line_with_the_parts_that_suit_the_verdict():
    done, several, none = (line("analyse", board, "--spare") for board in (DONE, OPEN, CLASHING))
    assert done["deduction"]["grade"] == {"tier": "bottleneck", "bottlenecks": 1, "what_ifs": 0}
    assert set(done["spare"]) == {"clues", "numbers", "colours"}
    assert several["shared"]["walls"][0] == [[0, 0], [0, 1]]
    assert (none["verdict"], none["clash"], none["deduction"]) == ("none", [[1, 1], [1, 2]], None)
    assert line("analyse", DONE)["spare"] is None


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([DONE], "Hardest step: a bottleneck"),
        ([DONE, "--spare"], "Any one of these could go:\n  clues: none"),
        ([OPEN], "Every answer has this wall"),
        ([CLASHING], "These clues clash: r2c2 r2c3"),
        (["castle/3/1/c"], "too narrow"),
        ([DONE, "--timeout", "0"], "Not known in the time: how many answers there are"),
    ],
)
def test_analyse_tells_people_in_words(arguments, words):
    result = run("analyse", *arguments)
    assert result.exit_code == 0
    assert words in result.stdout


def test_finish_takes_the_loop_that_solve_prints():
    solved = line("solve", DONE)
    done = line(
        "finish", "castle/7/7/zw", "--wall", "-", "--tier", "Direct", input=json.dumps(solved)
    )
    again = line("solve", done["url"])
    assert (again["verdict"], again["solution"]) == ("unique", solved["solution"])
    assert (done["grade"]["tier"], done["obstacle"]) == ("direct", None)


def test_finish_takes_the_loop_that_a_file_holds_and_exits_with_1_if_it_cannot(tmp_path):
    file = tmp_path / "draft.txt"
    drawn = Document(Puzzle(4, 4, {}), frozenset({((0, 0), (0, 1))}))
    file.write_text(write(drawn, Format.PZPRV3).text)
    result = run("finish", str(file), "--tier", "direct")
    assert result.exit_code == 1
    assert "loose end" in result.stdout
    assert line("finish", str(file), "--tier", "direct")["obstacle"]["cells"] == [[0, 0], [0, 1]]


def test_finish_locks_the_clues_that_are_named():
    assert run("finish", CLASHING, "--tier", "direct").exit_code == 1
    done = line("finish", CLASHING, "--tier", "direct", "--lock", "R2C3", "--seed", "1")
    assert parse(done["url"]).clues[1, 2] == parse(CLASHING).clues[1, 2]
    assert (
        "Seed 1 · direct tier\nDifficulty: "
        in run("finish", CLASHING, *["--tier", "direct", "--lock", "none", "--seed", "1"]).stdout
    )
    assert "such as r2c5" in str(run("finish", OPEN, "--tier", "direct", "--lock", "2,3").exception)


def test_locks_add_up_and_the_finished_puzzle_keeps_its_name():
    locks = ("--lock", "r1c5", "--lock", "r6c5")
    draft = write(Document(NAMED), Format.JSON).text
    done = parse(json.dumps(line("finish", draft, "--tier", "direct", "--seed", "1", *locks)))
    assert all(done.clues[cell] == NAMED.clues[cell] for cell in ((0, 4), (5, 4)))
    assert (done.title, done.author) == (NAMED.title, NAMED.author)
