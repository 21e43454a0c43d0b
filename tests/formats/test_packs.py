import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from castlewall import PuzzleError, parse
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, packs, read_all
from castlewall.formats.batch import cover_of
from castlewall.service import ServiceOptions, perform
from tests.support.tough import unsettleable

RELEASED = Path(__file__).parents[1] / "released"
COVER = packs.Cover('"Moats" & {keeps}', "Zoë 王", "See https://example.org/?p=1 [first].")
PUZZLES = [replace(charts()[0].puzzle, title="One", author="Ελένη"), charts()[50].puzzle]
FILE, LINK = packs.write(COVER, PUZZLES), packs.url(COVER, PUZZLES, "https://example.org/games")
RING, SEVERAL, NONE = "castle/3/3/d10.d", "castle/4/3/e10.f", "castle/3/3/10.h"


def boards(text):
    return [own_json.to_json(found.puzzle) for found in read_all(text)]


def ask(name, seconds=10, **request):
    return json.loads(
        perform(name, json.dumps(request), options=ServiceOptions(solve_seconds=seconds)).json
    )


def changed(**changes):
    return json.dumps(json.loads(FILE) | changes)


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        "\n".join(line.strip() for line in FILE.splitlines()),
        f"```json\n{FILE}```",
        changed(version=1.0, later="passed over"),
        changed(boards=[own_json.to_json(puzzle) for puzzle in PUZZLES]),
        LINK,
        LINK.rstrip("/"),
        LINK.removeprefix("https://"),
        LINK[LINK.index("#") :],
        f"Try these ({LINK}), they are good.",
        f"[my pack]({LINK})",
        f"https://chat.example/out?to={quote(LINK, safe='')}",
    ],
    ids=range(13),
)
def test_a_pack_is_read_however_it_was_passed_on(text):
    assert boards(text) == [own_json.to_json(puzzle) for puzzle in PUZZLES]
    assert cover_of(text) == COVER
    assert ask("unpack", text=text)["id"] == ask("unpack", text=FILE)["id"]


BOMB = base64.urlsafe_b64encode(zlib.compress(FILE.encode() + b" " * 10**7)).decode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-20], "cut short or damaged"),
        (LINK[:-3], "cut short or damaged"),
        (LINK[:-40] + LINK[-36:], "cut short or damaged"),
        ("https://example.org/#/pack/", "cut short or damaged"),
        (f"#/pack/1/{BOMB}/", "unpacks to more than the 1 MB"),
        (LINK.replace("/pack/1/", "/pack/2/"), "pack is of version 2"),
        (changed(version=2), "pack is of version 2"),
        (FILE[:-30], "JSON is broken"),
        (changed(boards=[]), "1 to 200 boards, not 0"),
        (changed(boards=[{"url": RING}] * 201), "1 to 200 boards, not 201"),
        (changed(title=5), "text for 'title'"),
        (changed(boards=[{"url": LINK}]), "board 1 of the pack: .* puzz.link address"),
        (changed(boards=[{"url": "castle/3/3/d1"}]), "board 1 of the pack: .*cut short"),
    ],
    ids=range(13),
)
def test_a_bad_pack_is_refused_with_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


def test_a_description_keeps_its_line_breaks():
    packed = ask("pack", text=RING, title="A\nB", about=" One\r\n\r\n\r\nTwo\x07 \nThree\n")
    for text in (packed["file"], packed["link"]):
        assert cover_of(text) == packs.Cover("A B", "", "One\n\nTwo\nThree")


def test_a_pack_of_the_first_format_opens_from_its_file_and_its_link():
    file, link = (
        ask("unpack", text=(RELEASED / name).read_text("utf-8"))
        for name in ("pack-1.json", "pack-link-1.txt")
    )
    assert file == link
    assert (file["title"], file["author"], file["about"]) == ("Douves", "Zoë", "Three to warm up.")
    assert [(b["puzzle"]["title"], b["verdict"]) for b in file["boards"]] == [
        ("Well", "unique"),
        ("Château", "unique"),
        ("", "multiple"),
    ]
    clues = json.loads((RELEASED / "puzzle-1.json").read_bytes())["clues"]
    assert file["boards"][1]["puzzle"]["clues"] == clues


def test_any_text_unpacks_with_its_verdicts_and_a_stubborn_board_holds_up_no_other():
    stubborn = json.dumps(own_json.to_json(unsettleable(21)))
    found = ask("unpack", 1.5, text="\n".join([stubborn, RING, "castle/3/3/d1", SEVERAL, NONE]))
    assert [board["verdict"] for board in found["boards"][1:]] == ["unique", "multiple", "none"]
    assert [note[:16] for note in found["notes"]] == ["Left out, line 3"]


def test_a_long_text_is_unpacked_two_hundred_at_a_time():
    text = f"{RING}\n" * 200 + SEVERAL
    first, rest = ask("unpack", text=text), ask("unpack", text=text, index=200)
    assert (len(first["boards"]), len(rest["boards"])) == (200, 1)
    assert "after puzzle 200 are left out" in first["notes"][0]
    assert "1 to 200 boards" in ask("pack", text=text)["detail"]


def test_a_text_cannot_swell_without_end_as_its_links_unpack():
    *read, last = read_all(f"{LINK}\n" * 5000)
    assert len(read) == 20 * len(PUZZLES)
    assert str(last) == "line 21: a text may hold 20 packs, so the rest is not read"


def test_a_board_link_in_its_path_form_needs_no_scheme():
    assert parse("example.org/board/1/3/3/d10.d/") == parse(RING)
