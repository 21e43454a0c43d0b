import shlex
from importlib.metadata import version

import pytest

from tests.formats.samples import ANSWER, GRID, PZPRV3, PZPRV3_WALLS, URL
from tests.support.command import castlewall

FILES = {
    "puzzle.txt": GRID,
    "answer.txt": ANSWER,
    "my-attempt.txt": PZPRV3 + PZPRV3_WALLS,
    "links.txt": URL,
    "my-puzzles.txt": f"{URL}\n{GRID}",
}


def test_the_version_is_told():
    done = castlewall("--version")
    assert (done.code, done.out) == (0, f"castlewall {version('castlewall')}\n")


@pytest.mark.parametrize("command", ["solve", "check", "convert", "render"])
def test_the_examples_in_the_help_work(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    lines = (line.strip() for line in castlewall(command, "-h").out.splitlines())
    examples = [line for line in lines if line.startswith("castlewall ")]
    assert examples
    for example in examples:
        words, _, given = example.partition(" > ")[0].partition(" < ")
        done = castlewall(*shlex.split(words)[1:], stdin=FILES.get(given, ""))
        assert (done.code, done.err) == (0, ""), example
