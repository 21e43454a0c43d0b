import json
import warnings

import pytest

from castlewall.errors import PuzzleError
from castlewall.formats import own_json, parse, parse_many, puzzlink, read
from castlewall.rules import check
from castlewall.service import perform
from tests.support.command import castlewall
from tests.support.corpus import corpus


@pytest.mark.parametrize("entry", corpus("links"))
def test_a_saved_link_gives_its_board(entry):
    done = castlewall("convert", entry["text"], "--to", "puzzlink")
    if entry["verdict"] == "refused":
        with pytest.raises(PuzzleError, match="has no arrow"):
            parse(entry["text"])
        assert (done.code, done.out) == (2, "")
        return
    document = read(entry["text"])
    assert document.puzzle == read(entry["same_as"]).puzzle
    assert (done.code, done.out) == (0, puzzlink.url(document.puzzle) + "\n")
    if entry.get("holds_answer"):
        assert check(document.puzzle, document.walls) == []


@pytest.mark.parametrize("entry", corpus("janko"))
def test_grid_text_its_answer_and_its_link_agree(entry):
    document = read(f"{entry['problem']}\n{entry['solution']}")
    assert puzzlink.url(document.puzzle).rstrip("/") == entry["url"].rstrip("/")
    assert check(document.puzzle, document.walls) == []


@pytest.mark.parametrize("entry", corpus("forms"))
def test_each_form_gives_its_board_and_warns_only_if_it_must(entry):
    with warnings.catch_warnings(record=True, action="always") as notes:
        assert parse(entry["text"]) == parse(entry["same_as"])
    assert bool(notes) == entry["warns"]
    done = castlewall("solve", "-", "--json", stdin=entry["text"])
    assert (done.code, done.lines[0]["url"], bool(done.err)) == (
        0,
        entry["same_as"],
        entry["warns"],
    )
    opened = json.loads(perform("open", json.dumps({"text": entry["text"]})).json)
    assert own_json.from_json(opened["puzzle"]) == parse(entry["same_as"])
    assert (bool(opened["notes"]), opened["walls"]) == (entry["warns"], [])


@pytest.mark.filterwarnings("ignore::castlewall.PuzzleWarning")
@pytest.mark.parametrize("entry", corpus("more-forms"))
def test_each_further_form_gives_its_board_and_nothing_else(entry):
    assert parse_many(entry["text"]) == [parse(entry["text"])] == [parse(entry["same_as"])]
    done = castlewall("solve", "-", "--json", stdin=entry["text"])
    assert (done.code, [line["url"] for line in done.lines]) == (0, [entry["same_as"]])
