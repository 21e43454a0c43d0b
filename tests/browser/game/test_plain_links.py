"""What the browser reads by itself is what the engine would read, and all else it leaves alone."""

import base64
import json
import random
import zlib
from dataclasses import replace

from castlewall import PuzzleError, formats
from castlewall.formats import own_link, packs, puzzlink
from castlewall.formats.own_json import to_json
from castlewall.service import ServiceOptions, perform
from tests.browser.game.test_link_text import any_puzzle

READ = """async ([boards, packs]) => {
  const { readBoardLink, readPackLink } = await import("./app/client/saves/plain-links.js");
  return JSON.stringify([boards.map(readBoardLink), await Promise.all(packs.map(readPackLink))]);
}"""
BITS = [
    *"0123456789afzAF./-_?&=%+~#;,) \n",
    *("%20", "%0A", "%C2%A0", "%CC%81", "%FF", "%ED%A0%80", "%EF%BB%BF", "%1B", "%2", "v:/"),
    *("&title=", "&title=Keep", "?author=+A", "&lang=de", "&amp;", "?castle/3/3/i", "。"),
    *("\\n", "\\n\\n\\n", '"', "\\u0301", '","title":"', '","solution":"', "\\ud800", "\u2003"),
]


def spoilt(text, chance):
    """With a piece lost, added or changed, as often near its end as anywhere."""
    at = chance.choice([chance.randrange(len(text)), max(len(text) - chance.randrange(12), 0)])
    return text[:at] + chance.choice(["", *BITS]) + text[at + chance.choice([0, 0, 1, 3, 999]) :]


def small_puzzle(chance):
    while (puzzle := any_puzzle(chance)).width * puzzle.height > 200:
        pass
    return puzzle


def board_links(chance):
    puzzle = small_puzzle(chance)
    site = chance.choice(["/", "https://example.org/a-b/", "http://127.0.0.1:8000"])
    return [own_link.url(puzzle, site).removeprefix("/"), puzzlink.url(puzzle)]


def pack_link(chance, spoil):
    cover = packs.Cover(*chance.choices(["", "Wälle 城", 'A "b" \\'], k=2), "One.\n\nTwo.")
    puzzles = [small_puzzle(chance) for _ in range(chance.randint(1, 3))]
    link = packs.url(replace(cover, about=chance.choice(["", cover.about])), puzzles)[1:]
    if not spoil:
        return link
    if chance.random() < 0.2:
        return spoilt(link, chance)
    text = zlib.decompress(base64.urlsafe_b64decode(link.split("/")[3] + "==")).decode()
    data = base64.urlsafe_b64encode(zlib.compress(spoilt(text, chance).encode())).decode()
    return f"#/pack/1/{data.rstrip('=')}/"


def as_the_engine_reads(link):
    """None if it has anything to say."""
    try:
        document = formats.read(link)
    except PuzzleError:
        return None
    return None if document.notes else to_json(document.puzzle)


def as_the_engine_unpacks(link):
    asked = json.dumps({"text": f"https://example.org/{link}"})
    pack = json.loads(perform("unpack", asked, options=ServiceOptions(solve_seconds=1e-9)).json)
    return pack | {"boards": [each | {"verdict": "uncounted"} for each in pack.get("boards", [])]}


def test_the_browser_reads_every_plain_link_and_none_otherwise_than_the_engine(laptop, site):
    chance = random.Random(1)
    plain = [link for _ in range(60) for link in board_links(chance)]
    links = plain + [spoilt(link, chance) for link in plain for _ in range(25)]
    plain_packs = [pack_link(chance, spoil=False) for _ in range(20)]
    pack_links = plain_packs + [pack_link(chance, spoil=True) for _ in range(200)]
    laptop.goto(f"{site}/")
    boards, unpacked = json.loads(laptop.evaluate(READ, [links, pack_links]))

    for texts, found, engine, count in (
        (links, boards, as_the_engine_reads, len(plain)),
        (pack_links, unpacked, as_the_engine_unpacks, len(plain_packs)),
    ):
        assert all(found[:count])
        assert any(found[count:]) and not all(found[count:])
        for text, read in zip(texts, found, strict=True):
            assert read is None or read == engine(text), text
