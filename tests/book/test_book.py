import json
import time
from dataclasses import replace

import pytest
from PIL import ImageStat
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from castlewall.books.entries import given_entries
from castlewall.coach import rate
from castlewall.exact import solve
from castlewall.formats import own_json, parse, puzzlink
from castlewall.generator import LEVELS, generate
from castlewall.generator.setting import without_repeats
from castlewall.pictures.print.drawings import CASTLE, EXAMPLE
from castlewall.puzzle import ORIENTATIONS, Clue, Colour, Puzzle
from castlewall.rules import check
from tests.book.pages import Pages
from tests.formats.samples import NO_ANSWER, PUZZLE, SEVERAL_ANSWERS, SOLUTION, URL
from tests.server.players import endless
from tests.support.command import castlewall

SIX = [puzzlink.url(way.puzzle(PUZZLE)) for way in ORIENTATIONS[:6]]


@pytest.fixture
def book(tmp_path):
    def make(*arguments, code=0):
        done = castlewall("book", *arguments, "--output", tmp_path / "book.pdf")
        assert done.code == code, done.err
        return Pages((tmp_path / "book.pdf").read_bytes()), done.err

    return make


def named(title, author=""):
    return json.dumps(own_json.to_json(replace(PUZZLE, title=title, author=author)))


def walled_in(side):
    """A large board whose one answer is its rim."""
    inner = range(1, side - 1)
    return Puzzle(side, side, {(r, c): Clue(Colour.WHITE) for r in inner for c in inner})


def test_a_book_of_levels_has_cover_rules_puzzles_and_answers(book):
    pages, notes = book("--level", 1, "--level", 4, "--count", 2, "--seed", 7, "--site", "e.org")
    cover, rules, puzzles, answers = pages.texts
    assert "4 puzzles, with answers" in cover
    assert "How to play" in rules
    assert (puzzles.count("Level 1 · Courtyard"), puzzles.count(" of 10")) == (2, 4)
    assert "Answers 1–4" in answers
    dealt = {generate(level=n, seed=s).puzzle for n, s in ((1, 7), (1, 8), (4, 9), (4, 10))}
    assert (set(map(parse, pages.codes(2))), notes) == (dealt, "")
    assert not any(list(page.get_objects([FPDF_PAGEOBJ_IMAGE])) for page in pages.pages)


def test_new_boards_come_in_order_of_effort_at_each_difficulty(book):
    asked = "--size", "6x6", "--difficulty", 2, "--difficulty", 4, "--count", 4, "--seed", 1
    pages, _ = book(*asked, "--per-page", 1, "--site", "e.org")
    ratings = [rate(parse(pages.codes(page)[0])) for page in range(2, 10)]
    assert [rating.difficulty for rating in ratings] == [2] * 4 + [4] * 4
    assert [rating.effort for rating in ratings] == sorted(rating.effort for rating in ratings)


def test_the_cover_promises_no_answer_that_the_book_lacks(book):
    pages, _ = book(NO_ANSWER)
    assert "1 puzzle" in pages.texts[0] and "answer" not in pages.texts[0]


def test_a_seed_gives_the_same_file(book, tmp_path):
    files = set()
    for _ in range(2):
        pages, _ = book("--size", "6x5", "--tier", "direct", "--count", 1, "--seed", 1)
        files.add((tmp_path / "book.pdf").read_bytes())
    assert len(files) == 1
    assert "6 × 5" in pages.texts[2]
    assert pages.codes(2) == []


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize(("per_page", "count"), [(1, 9), (2, 6), (4, 5), (6, 4)])
def test_every_layout_keeps_its_margins_and_its_codes_can_be_read(
    book, paper, size, per_page, count
):
    pages, _ = book(*SIX, "--paper", paper, "--per-page", per_page, "--site", "example.org")
    assert len(pages.pages) == count
    assert {tuple(map(round, page.get_size())) for page in pages.pages} == {size}
    assert set(map(parse, pages.codes(2))) == set(map(parse, SIX[:per_page]))
    for number in (0, 1, 2, -1):
        ink = pages.picture(number, dpi=72).point(lambda light: light < 250)
        left, top, right, bottom = ink.getbbox()
        assert min(left, top, size[0] - right, size[1] - bottom) >= 30


def test_the_answer_at_the_back_is_the_wall(book):
    ink = book(URL)[0].picture(-1, dpi=254).crop((0, 350, 2100, 1200)).point(lambda v: v < 60)
    left, top, right, _ = ink.getbbox()
    cell = (right - left) / PUZZLE.width
    free = [at for at in PUZZLE.cells() if at not in PUZZLE.clues]
    walled = {
        (r, c) for r, c in free if ink.getpixel((left + (c + 0.5) * cell, top + (r + 0.5) * cell))
    }
    assert walled == set(SOLUTION.cells)


def test_names_print_in_three_alphabets_and_markup_stays_text(book):
    pages, notes = book(named("Château <b>&amp;</b>", "Ελένη Иванова"), "--title", "Zoe\u0308 <i>")
    assert "Zoë <i>" in pages.texts[0]
    assert "Château <b>&amp;</b>" in pages.texts[2]
    assert "by Ελένη Иванова" in pages.texts[2]
    assert notes == ""


def test_japanese_names_print_and_only_their_glyphs_are_embedded(book, tmp_path):
    title = "はじめての「Castle Wall」パズル集、第1巻。ちょっとむずかしい"
    many = "".join(map(chr, range(0x3041, 0x3050)))
    pages, notes = book(named(f"冬の城壁 ★ {many}", "髙橋 太郎"), "--title", title)
    assert notes == ""
    assert title.replace(" ", "") in pages.texts[0].replace(" ", "")
    assert f"冬の城壁 ★ {many}" in pages.texts[2] and "by 髙橋 太郎" in pages.texts[2]
    assert max(path.stat().st_size for path in tmp_path.glob("*.pdf")) < 100_000
    # One stroke across has far less ink than a dense character. A missing glyph has as much.
    light, dense = (book(named("A"), "--title", sign)[0].picture(0) for sign in "一鬱")
    top = (0, 0, light.width, light.height * 3 // 10)
    light, dense = (sum(page.crop(top).histogram()[:128]) for page in (light, dense))
    assert 0 < 3 * light < dense


def test_a_character_that_the_font_lacks_is_reported(book):
    pages, notes = book(named("성 A"), "--title", "🏰")
    assert "? A" in pages.texts[2]
    assert "성 (U+C131) in the title of puzzle 1" in notes
    assert "(U+1F3F0) in the book's title" in notes


def test_long_names_are_shortened_and_leave_the_code_readable(book):
    pages, notes = book(named("Стена " * 200), "--title", "W" * 500, "--site", "example.org")
    assert "is shortened" in notes
    assert list(map(parse, pages.codes(2))) == [PUZZLE]


def test_ink_saving_saves_ink(book):
    plain, saving = (
        255 - ImageStat.Stat(book(*SIX, *flag)[0].picture(2)).mean[0]
        for flag in ((), ("--ink-saving",))
    )
    assert saving < 0.75 * plain


def test_the_rules_explain_pale_clues_and_codes_only_where_there_are_some(book):
    plain = book(URL)[0].texts[1]
    both = book(URL, "--ink-saving", "--site", "example.org")[0].texts[1]
    for words in ("black clues are printed dark grey", "Scan the code"):
        assert (words in plain, words in both) == (False, True)


def test_a_few_answers_are_spread_over_their_page(book):
    ink = book(*SIX[:3])[0].picture(-1, dpi=25.4).crop((0, 0, 210, 270)).point(lambda v: v < 200)
    assert ink.getbbox()[3] > 180  # millimetres down the page


def test_unsound_puzzles_are_labelled_and_an_unreadable_one_loses_nothing(book):
    pages, notes = book(NO_ANSWER, URL[:40], SEVERAL_ANSWERS, URL, URL, code=2)
    assert "No answer" in pages.texts[2]
    assert "Several answers" in pages.texts[2]
    for note in ("cut short", "No answer: puzzle 1.", "one is printed: puzzle 2.", "4 repeats 3"):
        assert note in notes


def test_a_puzzle_with_no_answer_takes_no_room_at_the_back(book):
    assert "Answers" not in book(NO_ANSWER)[0].texts[-1]
    back = book(NO_ANSWER, URL)[0].texts[-1]
    assert "Answer 2" in back and "No answer" not in back


def test_a_board_that_comes_twice_is_dealt_again():
    board = generate(level=1, seed=1)
    first, second = without_repeats([board, board], LEVELS[0].recipe)
    assert first.puzzle == board.puzzle != second.puzzle == second.solution.puzzle


def test_a_large_board_gets_a_page_of_its_own(book):
    pages, notes = book(URL, puzzlink.url(walled_in(40)), SIX[1], "--site", "example.org")
    assert [text.split()[-1] for text in pages.texts[2:5]] == ["1", "2", "3"]
    assert "Puzzle 2 is so large that it has its own page" in notes
    assert "Puzzle 2 has no QR code" in notes


def test_a_stubborn_puzzle_costs_only_its_own_answer():
    began = time.monotonic()
    stubborn, plain = given_entries([endless(), PUZZLE], seconds=1)
    assert time.monotonic() - began < 15
    assert (str(stubborn.remark), stubborn.rating) == ("Not proved", None)
    assert (plain.solution, plain.rating) == (SOLUTION, rate(PUZZLE))


def test_rating_in_turns_gives_the_usual_difficulty(monkeypatch):
    monkeypatch.setattr("castlewall.books.entries._FIRST_TRY", 1e-5)
    board = generate(level=7, seed=1)
    assert given_entries([board.puzzle], seconds=60)[0].rating == rate(board.puzzle)


@pytest.mark.parametrize("seconds", [None, 600])
def test_a_board_is_rated_once_however_often_it_is_turned(monkeypatch, seconds):
    puzzle, rated = generate(level=6, seed=1).puzzle, []
    monkeypatch.setattr(
        "castlewall.books.entries.rate", lambda board, *_: rated.append(board) or rate(board)
    )
    images = [way.puzzle(puzzle) for way in ORIENTATIONS]
    entries = given_entries(images, seconds)
    assert len(rated) == 1
    assert [(e.puzzle, e.rating) for e in entries] == [(image, rate(image)) for image in images]


def test_the_books_own_pictures_are_true():
    assert check(CASTLE.puzzle, CASTLE.links) == []
    result = solve(EXAMPLE.puzzle)
    assert (result.verdict, result.solution) == ("unique", EXAMPLE)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "give either your own puzzles"),
        ((URL, "--level", 1), "give either your own puzzles"),
        (("--level", 9), "from 1 to 8"),
        (("--level", 1, "--per-page", 3), "1, 2, 4 or 6"),
        (("--level", 1, "--count", 1001), "1 to 1000 puzzles"),
        (("--level", 1, "--site", "my site"), "a site is an address"),
        ((URL[:40],), "cut short"),
    ],
)
def test_a_refused_book_writes_no_file(arguments, cause, tmp_path):
    done = castlewall("book", *arguments, "--output", tmp_path / "book.pdf")
    assert (done.code, list(tmp_path.iterdir())) == (2, [])
    assert cause in done.err
