"""Whatever board or wall a command prints, the commands read."""

import json

import pytest

from castlewall.formats import Format, parse, write
from tests.formats.samples import ATTEMPT, URL
from tests.support.command import castlewall

NAMED = write(ATTEMPT, Format.JSON).text
SEVERAL, CLASHING = "castle/4/4/e10.j", "castle/4/4/10.n20."


def read_back(text):
    done = castlewall("convert", "-", "--to", "puzzlink", stdin=text)
    assert done.code == 0, done.err
    return [parse(line) for line in done.out.split()]


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        "check",
        "analyse",
        "explain",
        "explain --json",
        "explain --boards --lang de",
        "explain --lang ja",
        "convert --to json",
        "finish --tier direct --seed 1",
    ],
)
def test_the_board_and_its_answer(command):
    name, *options = command.split()
    printed = castlewall(name, NAMED, *options).out
    assert len(boards := read_back(printed)) == 1
    assert boards[0].clues.items() >= parse(URL).clues.items()
    done = castlewall("check", URL, "--wall", "-", "--json", stdin=printed)
    assert done.lines == [{"url": URL, "solved": True, "mistakes": []}], done.err


@pytest.mark.parametrize("command", ["solve", "analyse"])
def test_boards_with_several_answers_or_none(command):
    given = [SEVERAL, CLASHING, URL]
    assert read_back(castlewall(command, *given).out) == list(map(parse, given))


@pytest.mark.parametrize("answer", [[], ["--answer"]])
def test_new_boards_come_once_each_and_their_links_vouch_for_their_size(answer):
    command = "generate", "--size", "6x4", "--tier", "direct", "--seed", "1", "--count", "2"
    urls = [json.loads(line)["url"] for line in castlewall(*command, "--json").out.splitlines()]
    done = castlewall("convert", "-", "--to", "puzzlink", stdin=castlewall(*command, *answer).out)
    assert (done.code, done.out.split(), "size" in done.err) == (0, urls, False)
