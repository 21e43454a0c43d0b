"""The spelling of a link with work, and of one to a review."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from textwrap import fill
from urllib.parse import quote

import pytest

from castlewall import PuzzleWarning, generate, parse
from castlewall.puzzle import Puzzle
from tests.browser.sharing import WALL, WRITE, laboured_solve, sent, spot

RELEASED = Path(__file__).parents[2] / "released"
SITE = "https://castle-wall.example.org/puzzles/"
READ = """async (texts) => {
  const { addressOf, readSent } = await import("./app/client/saves/sent/links.js");
  return texts.map((text) => {
    try {
      const all = readSent(text);
      if (all.length) addressOf(all);
      return all.map(({ kind, text, ...sent }) => sent);
    } catch (error) {
      if (error.constructor === Error || error instanceof TypeError) throw error;
      return error.message;
    }
  });
}"""
PLACES = """async (solvers) => {
  const { stallPlaces } = await import("./app/client/features/review/places.js");
  const stall = ([seconds, ...links]) => ({ seconds, links });
  const paces = solvers.map((all) => ({ stalls: all.map(stall) }));
  return stallPlaces(paces).map(({ solvers, seconds }) => [solvers, seconds]);
}"""
WELL = replace(parse("https://puzz.link/p?castle/3/3/d10.d"), title="Château 城🏰", author="Zoë")
RING = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]
STEPS = [[spot(*link) * 8 + WALL] for link in pairwise(RING)]
WORK = sent(WELL, [STEPS[0], "try", STEPS[1] + STEPS[2]], seconds=83.4, help={"hint": 1})
REVIEW = sent(WELL, STEPS, [10, 20, 420, 430, 440, 450, 460, 470], help={"nudge": 2})


def write(table, kind, data):
    hash_ = table.page.evaluate(WRITE, [kind, data])
    return hash_ and SITE + hash_


def read(table, *texts):
    return table.page.evaluate(READ, list(texts))


@pytest.mark.parametrize(("kind", "data"), [("work", WORK), ("review", REVIEW)])
def test_a_released_link_opens_whole_and_gives_python_its_board(table, kind, data):
    link = (RELEASED / f"{kind}-link-1.txt").read_text("utf-8")
    assert read(table, link, write(table, kind, data)) == [[data], [data]]
    for text in (link, link[link.index("#") :], f"Look: <{link.strip()}>."):
        with pytest.warns(PuzzleWarning, match="only the game shows"):
            assert parse(text) == WELL


def test_a_laboured_review_of_the_last_level_fits_in_a_message(table):
    for seed in range(4):
        review = laboured_solve(generate(level=8, seed=seed), seed)
        link = write(table, "review", review)
        assert len(review["moves"]["steps"]) > 250
        assert len(link) <= 2000
        assert read(table, link)[0][0]["moves"] == review["moves"]


def test_a_link_is_read_as_mail_and_chat_apps_pass_it_on(table):
    link = write(table, "review", REVIEW)
    forms = [
        *(f"{link}{end}" for end in (".", "/", "!)", "。", "?utm_source=x", "&lang=de", " thanks")),
        *(f"<{link}>", f"**{link}**", f"||{link}||", f"\ufeff {link}\r\n", f"{link}<{link}>"),
        f"[{link[:70]}…]({link})",
        f'<a href="{link}">here</a>',
        link.replace("/#", "/?fbclid=Ab-1#"),
        f"https://safe.example/?url={quote(link, safe='')}&data=05",
        f"https://safe.example/?url={quote(quote(link, safe=''))}",
        fill(link, 30, initial_indent="> ", subsequent_indent="> "),
        *(joint.join(fill(link, 30).split()) for joint in ("=\r\n", "%20", "\u200b", "\xad")),
        "".join(chr(ord(letter) + 0xFEE0) for letter in link),
    ]
    for form, found in zip(forms, read(table, *forms), strict=True):
        assert found == [REVIEW], form


def test_a_link_that_is_cut_or_changed_anywhere_is_refused(table):
    link = write(table, "work", WORK)
    start = link.index("/1/") + 3
    cut = [link[:end] for end in range(start - 2, len(link))]
    places = range(start, len(link))
    changed = [link[:at] + "ab"[link[at] == "a"] + link[at + 1 :] for at in places]
    holed = [link[:at] + link[at + 1 :] for at in places]
    others = [link.lower(), link.replace("#/work", "#/review")]
    assert set(read(table, *cut, *changed, *holed, *others)) == {
        "This link is cut short or damaged. Ask for it again, and copy all of it."
    }


def test_what_is_newer_too_large_or_not_a_solve_is_refused(table):
    link, review = write(table, "work", WORK), write(table, "review", REVIEW)
    loop = pairwise([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)])
    square = [[spot(*link) * 8 + WALL for link in loop]]
    other = write(table, "review", sent(Puzzle(2, 2, {}), square, [5]))
    many = [write(table, "review", REVIEW | {"seconds": 50 + n}) for n in range(21)]
    refusals = {
        link.replace("/work/1/", "/work/2/"): "newer release",
        f"{link[:-7]}{'A' * 16_000}{link[-7:]}": "more than the game takes",
        write(table, "work", sent(WELL, [[spot((7, 7)) * 8 + 2]])): "damaged",
        write(table, "review", sent(WELL, STEPS[:3], [1, 2, 3])): "damaged",
        f"{link} {review}": "one at a time",
        f"{review} {other}": "not all of the same board",
        "\n".join(many): "too many",
    }
    for found, words in zip(read(table, *refusals), refusals.values(), strict=True):
        assert words in found
    assert len(read(table, "\n".join(many[:20]))[0]) == 20
    crosses = [spot(divmod(n, 100)) * 8 + 2 for n in range(5001)]
    assert write(table, "work", sent(Puzzle(100, 100, {}), [crosses[1:]]))
    assert not write(table, "work", sent(Puzzle(100, 100, {}), [crosses]))


def test_stalls_are_one_place_if_the_wall_that_ended_them_lies_close(table):
    here, beside, far = [(1, 1), (1, 2)], [(1, 2), (2, 2)], [(7, 7), (7, 8)]
    solvers = [[[30, here], [200, far]], [[40, beside]], [[20, here, here, here, far], [15]]]
    assert table.page.evaluate(PLACES, solvers) == [[[0, 1, 2], 90], [[0], 200]]
