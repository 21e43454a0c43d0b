import pytest

from castlewall.formats import Format, parse, write
from tests.formats.samples import ATTEMPT, GRID, OWN_LINK, PENPA, PUZZLE, SEVERAL_ANSWERS, URL
from tests.support.command import castlewall


@pytest.mark.parametrize("to", Format)
def test_each_format_is_printed_alone(to):
    done = castlewall("convert", URL, "--to", to)
    assert (done.code, parse(done.out), done.err) == (0, PUZZLE, "")


def test_only_a_single_answer_goes_into_a_penpa_link():
    one, several = castlewall("convert", URL, SEVERAL_ANSWERS, "--to", "penpa", "--json").lines
    assert one == {"url": URL, "text": PENPA, "notes": []}
    assert "&a=" not in several["text"]
    assert "no answer check" in several["notes"][0]


def test_losses_are_reported_beside_the_text():
    done = castlewall("convert", write(ATTEMPT, Format.JSON).text, "--to", "grid")
    assert (done.code, done.out) == (0, GRID + "\n")
    assert "no place for the title" in done.err


def test_a_puzzle_that_cannot_be_written_does_not_lose_the_others():
    done = castlewall("convert", "castle/3/3/d00.d", URL, "--to", "grid")
    assert (done.code, done.out) == (2, GRID + "\n")


def test_our_own_link_needs_a_site():
    assert (
        castlewall("convert", URL, "--to", "link", "--site", "example.org").out.strip() == OWN_LINK
    )
    assert "--site" in castlewall("convert", URL, "--to", "link").err
    assert "one of puzzlink, " in castlewall("convert", URL, "--to", "pdf").err
