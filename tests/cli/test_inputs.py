import os
import subprocess
import sys
from pathlib import Path

import pytest

from castlewall import convert, parse
from castlewall.cli.terminal import board_text
from tests.formats.samples import DRAWN, GRID, JSON, NAMED, PENPA, PUZZLE, TEXTS, URL
from tests.support.command import castlewall, castlewall_process


@pytest.mark.parametrize("name", TEXTS)
def test_a_puzzle_is_an_argument_a_file_or_standard_input(name, tmp_path):
    text, file = TEXTS[name], tmp_path / "my puzzle.txt"
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    done = castlewall("convert", text, file, "-", "--to", "puzzlink", stdin=text)
    assert (done.code, done.out.split()) == (0, [URL] * 3)


def test_a_batch_goes_on_and_each_refusal_names_its_place(tmp_path):
    file = tmp_path / "links.txt"
    file.write_text(f"{URL}\n{URL[:40]}\n{PENPA}\n")
    done = castlewall("convert", file, URL[:40], GRID, "--to", "puzzlink")
    assert (done.code, done.out.split()) == (2, [URL] * 3)
    first, second = done.err.splitlines()
    assert first.startswith(f"castlewall: {file}: line 2: the link is cut short")
    assert second.startswith("castlewall: argument 2: the link is cut short")


@pytest.mark.parametrize(
    ("argument", "stdin", "cause"),
    [
        ("missing/2024/1.txt", "", "No such file"),
        (".", "", "cannot be read as a file"),
        ("-", "", "there is no puzzle"),
        ("-", URL.encode("utf-16"), "save it as UTF-8"),
        ("-", b" " * 32_000_001, "too large"),
    ],
    ids=["missing", "folder", "empty", "utf-16", "huge"],
)
def test_what_cannot_be_read_exits_with_2_and_one_message(argument, stdin, cause):
    done = castlewall("check", argument, stdin=stdin)
    assert (done.code, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert cause in done.err


def test_warnings_stay_out_of_the_json():
    done = castlewall("check", URL.replace("castle/", "castle/v:/"), "--json")
    assert (done.code, len(done.lines)) == (0, 1)
    assert "variant" in done.err


def test_a_title_cannot_steer_the_terminal():
    done = castlewall("check", JSON[:-1] + r', "title": "[red]a\u001b]0;b\u0007\u202ec"}')
    assert done.out.splitlines()[0] == "[red]a ]0;b  c"


def test_output_is_utf_8_whatever_the_code_page():
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = castlewall_process("convert", convert(NAMED, "json"), "--to", "pzprv3", env=windows)
    assert parse(done.out).author == NAMED.author
    done = castlewall_process("check", URL, env=windows)
    assert (done.code, done.out.splitlines()[-1]) == (0, "- There is no wall.")
    assert "B2→" in done.out


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="no device that is always full")
def test_a_full_disk_is_one_message():
    command = [sys.executable, "-m", "castlewall", "solve", URL]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode and done.stderr.startswith("castlewall: [Errno 28] No space left")
    assert "Traceback" not in done.stderr


def test_many_walls_for_one_are_refused_once():
    done = castlewall("check", URL, GRID, "--wall", "-", stdin='{"solution": []}\n' * 2)
    assert (done.code, done.err) == (2, "castlewall: --wall: the text holds 2 walls, not one\n")


def test_the_board_is_readable():
    assert board_text(PUZZLE, DRAWN.walls).splitlines()[:5] == [
        " ·   ┌───┐   ·  G1←",
        "     │   │",
        "B2→  │   └───────┐",
        "     │           │",
        " ┌───┘   ·   ·   │",
    ]


def test_reading_and_showing_load_no_heavy_library():
    script = "import sys, castlewall.cli.check, castlewall.cli.render; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich", "reportlab", "pydantic", "pysat", "resvg_py"} & set(loaded)


def test_solve_runs_without_the_libraries_that_are_slow_to_load():
    done = castlewall_process("solve", URL, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert "pysat" in loaded
    assert not {"rich", "reportlab", "pydantic", "castlewall.generator"} & loaded


@pytest.mark.parametrize("seconds", ["nan", "-1", "soon"])
def test_a_time_limit_is_a_number_of_seconds(seconds):
    done = castlewall("solve", URL, "--timeout", seconds)
    assert (done.code, done.out) == (2, "")
