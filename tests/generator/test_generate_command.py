import json
import os
import subprocess
import sys

import pytest

from castlewall import explain, generate, parse
from castlewall.charts.atlas import charts
from castlewall.charts.collection import collection
from tests.generator.kinds import assert_of_kind


def castlewall(*arguments, **environment):
    command = [sys.executable, "-m", "castlewall", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def lines(*arguments, **environment):
    done = castlewall(*arguments, "--json", **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_seed_gives_the_same_boards_in_another_process_with_any_number_of_jobs():
    asked = ("generate", "--level", "6", "--seed", "7", "--count", "3")
    alone = lines(*asked, PYTHONHASHSEED="1")
    assert alone == lines(*asked, "--jobs", "2", PYTHONHASHSEED="2")
    for seed, line in enumerate(alone, 7):
        board = generate(level=6, seed=seed)
        assert parse(line.pop("url")) == board.puzzle
        told = explain(board.puzzle)
        assert line == {
            "seed": seed,
            "difficulty": told.difficulty,
            "effort": told.effort,
            "solution": [list(cell) for cell in board.solution.cells],
            "grade": {
                "tier": "what-if",
                "bottlenecks": board.grade.bottlenecks,
                "what_ifs": board.grade.what_ifs,
            },
        }


def test_free_play_takes_width_by_height_and_shows_a_readable_board():
    done = castlewall("generate", "--size", "9×5", "--tier", "direct", "--seed", "1", "--answer")
    board = generate(size=(9, 5), tier="direct", seed=1)
    heading, *_, url = done.stdout.strip().splitlines()
    assert heading == "Free play · seed 1 · direct tier" and "┌─" in done.stdout
    assert parse(url) == board.puzzle


def test_whoever_asks_for_a_difficulty_is_told_no_tier():
    made = castlewall("generate", "--size", "6x6", "--difficulty", "3", "--seed", "1").stdout
    assert made.startswith("Free play · seed 1\n") and "Difficulty: 3 of 10" in made


def test_people_are_told_the_coachs_difficulty_and_no_count_of_what_ifs_that_it_does_without():
    made = castlewall("generate", "--size", "8x8", "--tier", "what-if", "--seed", "2").stdout
    url = made.split()[-1]
    told = explain(parse(url))
    for text in (made, castlewall("analyse", url).stdout):
        assert f"Difficulty: {told.difficulty} of 10. Techniques: " in text
        assert "what-ifs" not in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--level 9", "the levels go from 1 to 8, not 9"),
        ("--size big --tier direct", "a size is a width and a height, such as 12x8, not 'big'"),
        ("--size 3x3 --tier direct", "generated boards have 4 to 20 cells a side, not 3×3"),
    ],
)
def test_a_wrong_request_exits_with_one_message(arguments, cause):
    done = castlewall("generate", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr) == (2, "", f"castlewall: {cause}\n")


def test_a_terminal_shows_a_progress_bar():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "castlewall", "generate", "--level=1", "--count=2", "--json"]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    )
    shown = os.read(screen, 2**16)
    for end in (screen, terminal):
        os.close(end)
    assert b"Building" in shown and b"2/2" in shown
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == 2


def test_a_kind_needs_no_tier():
    (line,) = lines(
        "generate", "--size=8x8", "--theme=one-number", "--symmetry=quarter", "--seed=1"
    )
    assert_of_kind(parse(line["url"]), "quarter", "one-number")
    (line,) = lines("generate", "--size=8x8", "--technique=ray-most", "--seed=1")
    assert "ray-most" in explain(parse(line["url"])).techniques


def test_small_boards_do_not_repeat_and_each_seed_still_gives_its_board():
    dealt = lines("generate", "--size=4x4", "--tier=direct", "--seed=1", "--count=300")
    assert len({line["url"] for line in dealt}) == 300
    again = [line for line in dealt if line["seed"] > 300]
    assert again
    for line in again[:3]:
        assert generate(size=(4, 4), tier="direct", seed=line["seed"]).puzzle == parse(line["url"])


def test_the_collection_is_listed():
    listed = {line["id"]: parse(line["url"]) for line in lines("collection")}
    assert listed == {chart.id: chart.puzzle for chart in collection()}


def test_the_atlas_is_listed():
    listed = {line["id"]: parse(line["url"]) for line in lines("atlas")}
    assert listed == {chart.id: chart.puzzle for chart in charts()}
