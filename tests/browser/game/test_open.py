import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from castlewall.formats import parse
from castlewall.formats.own_json import to_json
from castlewall.formats.puzzlink import url
from tests.browser.engine import answered
from tests.browser.player import button, dialog, expect_board, finish, go_to, link, notice, stored
from tests.browser.sharing import share_elsewhere
from tests.formats.samples import NESTED, PRINTED, SHEET, TABLE, URL
from tests.support.corpus import corpus
from tests.support.hands import Mouse, links, walls
from tests.support.tough import unsettleable

# Its last cell is a clue with no number, so its link ends in a dot.
BODY = "4/3/c232a10.a20.c20."
CLUES = [
    {"cell": [0, 3], "colour": "black", "arrow": {"direction": "left", "number": 2}},
    {"cell": [1, 1], "colour": "white"},
    {"cell": [1, 3], "colour": "black"},
    {"cell": [2, 3], "colour": "black"},
]
PUZZLE = {"width": 4, "height": 3, "clues": CLUES}
RING = [(0, 0), (0, 2), (2, 2), (2, 0)]
FILE = ["pzprv3", "castle", "3", "4", ". . . 3,2,2", ". 0,-,1 . 0,-,2", ". . . 0,-,2"]
DRAWING = ["1 1 0", "0 0 0", "0 0 0", "0 0 0 0", "0 0 0 0"]
HOSTS = ["puzz.link/p", "pzv.jp/p.html", "pzv.jp/p", "pzplus.tck.mn/p", "pzprxs.vercel.app/p"]
FORMS = [
    *(f"https://{host}?castle/{BODY}/" for host in HOSTS),
    f"http://pzprjs-git-preview.vercel.app/p.html?castle/{BODY}",
    f"castle/{BODY}",
    f"?castle/{BODY}",
    f"https://puzz.link/p?castle_edit/{BODY}",
    f"https://puzz.link/p?castle_play/{BODY}",
    f"https://puzz.link/p?type=editor&castle/{BODY}",
    f"https://puzz.link/p?type=player&castle/{BODY}",
    f"https://puzz.link/p?castle/v:/{BODY}",
    f"https://puzz.link/p?castle/v:extra/{BODY}",
    f"https://puzz.link/p?castle/f/{BODY}",
    f"https://puzz.link/p?castle/{BODY[:-1]}",
    f"https://puzz.link/p?castle/{BODY}/&utm_source=chat#top",
    f" <https://puzz.link/p?{quote(f'castle/{BODY}', safe='')}> ",
    f"https://puzz.link/p?{'/'.join(map(quote, FILE))}//",
    f"https://puzz.link/p?type=player&v:/{'/'.join(map(quote, FILE))}//",
    f"https://swaroopg92.github.io/penpa-edit/#m=solve&p=https://puzz.link/p?castle/{BODY}/",
    f"https://swaroopg92.github.io/penpa-edit/?m=edit&p=https://puzz.link/p?castle/{BODY}/",
    "3 4\r\n- - - 2WX\r\n- o - x\r\n- - - x\r\n",
    json.dumps({"format": "castlewall", "version": 1, **PUZZLE}),
]
FORGET_VERDICT = """() => {
  for (const [key, text] of Object.entries(localStorage))
    localStorage[key] = text.replace('"unique"', '"unknown"');
}"""
LABELS = {"unique": "", "multiple": "Several answers", "none": "No answer"}


def the_save(page):
    (save,) = (json.loads(text)["data"] for text in stored(page).values())
    return save


@pytest.fixture
def box(laptop, site):
    laptop.goto(f"{site}/#/open")
    return laptop


def paste(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Control+Enter")


@pytest.mark.slow
def test_every_form_of_a_link_opens_the_same_board(box):
    for form in FORMS:
        paste(box, form)
        expect(box.locator(".play, .refusal:not(:empty)"), form).to_have_class("play")
        expect_board(box, PUZZLE)
        box.keyboard.press("Escape")
    expect(box.locator(".board-list li")).to_have_count(1)


@pytest.mark.slow
def test_every_published_link_opens_as_its_board(box):
    entries = [case.values[0] for case in corpus("links")]
    if entries == [None]:
        pytest.skip(corpus("links")[0].marks[0].kwargs["reason"])
    for entry in entries:
        expect(box.get_by_role("textbox")).to_be_visible()  # the last board is saved as it is left
        box.evaluate("localStorage.clear()")
        paste(box, entry["text"])
        if entry["verdict"] == "refused":
            expect(box.get_by_role("alert")).to_contain_text("no arrow")
            continue
        puzzle = to_json(parse(entry["same_as"]))
        expect_board(box, puzzle)
        verdict = entry["verdict"] or "unique"
        expect(box.locator(".play .eyebrow")).to_contain_text(LABELS[verdict])
        box.wait_for_function("() => !JSON.stringify(localStorage).includes('uncounted')")
        if the_save(box)["verdict"] == "unknown":  # time ran out, as it may on a busy machine
            answered(box, "solve", button(box, "Hint 3 left").click)
            expect(box.locator(".play .eyebrow")).not_to_contain_text("not counted")
        save = the_save(box)
        assert to_json(parse(f"#/board/{save['puzzle']}"))["clues"] == puzzle["clues"]
        assert save["verdict"] == verdict
        box.keyboard.press("Escape")


def test_printed_boards_sheets_and_other_programs_json_open(box):
    published = [entry for case in corpus("more-forms") if (entry := case.values[0])]
    ours = [{"text": text, "same_as": URL} for text in (PRINTED, SHEET, TABLE, NESTED)]
    for entry in published or ours:
        paste(box, entry["text"])
        expect_board(box, to_json(parse(entry["same_as"])))
        box.go_back()


def test_a_file_in_another_encoding_is_refused_by_that_name(box):
    text = json.dumps(PUZZLE | {"title": "城の壁"}, ensure_ascii=False).encode("shift_jis")
    file = {"name": "castle.json", "mimeType": "text/plain", "buffer": text}
    box.locator("input[type=file]").set_input_files(file)
    expect(box.get_by_role("alert")).to_contain_text("encoding UTF-8")


@pytest.mark.slow
def test_a_board_whose_answers_are_not_counted_in_time_says_so(box):
    paste(box, url(unsettleable(21)))
    expect(box.locator(".play .eyebrow")).to_contain_text("not counted")
    button(box, "Hint 3 left").click()
    expect(notice(box)).to_contain_text("it is not known how many this one has")


def test_help_counts_again_where_a_busy_moment_left_the_answers_unknown(box):
    text = "castle/6/6/b220b232g121f142c213c111a20.a242c"
    paste(box, text)
    expect_board(box, to_json(parse(text)))
    box.wait_for_function("() => JSON.stringify(localStorage).includes('unique')")
    address = box.url
    box.keyboard.press("Escape")
    expect(box.get_by_role("textbox")).to_be_visible()
    box.evaluate(FORGET_VERDICT)
    box.reload()
    box.goto(address)
    expect(box.locator(".play .eyebrow")).to_contain_text("not counted")
    button(box, "Hint 3 left").click()
    expect(button(box, "Hint 2 left")).to_be_visible()
    expect(box.locator(".play .eyebrow")).not_to_contain_text("not counted")
    assert the_save(box)["verdict"] == "unique"


def test_refusals_name_the_cause_and_keep_the_text_and_notes_are_shown(box):
    for text, why in {
        " ": "Paste a link",
        "https://puzz.link/p?castle/4/3/c232a": "cut short",
        "https://puzz.link/p?yajilin/4/3/l": "yajilin",
    }.items():
        box.get_by_role("textbox").fill(text)
        button(box, "Open").click()
        expect(box.get_by_role("alert")).to_contain_text(why, ignore_case=True)
        expect(box.get_by_role("textbox")).to_have_value(text)
    junk = {"name": "junk.txt", "mimeType": "text/plain", "buffer": b"castle/4/3/c232a"}
    box.locator("input[type=file]").set_input_files(junk)
    expect(box.get_by_role("alert")).to_contain_text("cut short")
    expect(box.get_by_role("textbox")).to_have_value(text)
    box.get_by_role("textbox").fill(f"https://puzz.link/p?castle/v:/{BODY}")
    box.keyboard.press("Enter")
    expect(box.locator(".side .note")).to_contain_text("variant")


def test_a_dropped_file_brings_its_wall_and_one_of_several_opens_as_a_pack(box, tmp_path):
    drawn, many = tmp_path / "drawn.txt", tmp_path / "many.txt"
    drawn.write_text("\r\n".join(FILE + DRAWING), encoding="utf-8-sig")
    many.write_text(f"castle/3/3/d10.d\ncastle/{BODY}\n")
    expect(box.get_by_role("textbox")).to_be_visible()
    devtools = box.context.new_cdp_session(box)
    data = {"items": [], "files": [str(drawn)], "dragOperationsMask": 1}
    for event in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": event, "x": 600, "y": 600, "data": data})
    expect_board(box, PUZZLE)
    assert not walls(box)
    button(box, "Show that wall").click()
    assert walls(box) == links([(0, 0), (0, 2)])
    Mouse(box).drag((0, 2), (2, 2))

    box.keyboard.press("Escape")
    with box.expect_file_chooser() as chooser:
        button(box, "Choose a file").click()
    chooser.value.set_files(many)
    box.get_by_role("link", name="Board 2").click()
    expect_board(box, PUZZLE)
    go_to(box, "Open")
    button(box, "Remove Untitled pack").click()
    button(dialog(box), "Remove").click()

    expect(box.locator(".board-list li")).to_have_count(1)
    expect(box.locator(".board-list li")).to_contain_text("In progress")
    button(box, "Remove 4×3 board").click()
    button(dialog(box), "Remove").click()
    expect(box.locator(".board-list li")).to_have_count(0)
    assert stored(box) == {}


def test_a_board_without_one_answer_is_labelled_gives_no_help_and_any_loop_wins(box):
    for body, label, doubt in (
        ("3/3/10.h", "No answer", "has none"),
        ("4/3/e10.f", "Several answers", "has several"),
    ):
        go_to(box, "Open")
        paste(box, f"castle/{body}")
        expect(box.locator(".play .eyebrow")).to_have_text(label)
        button(box, "Hint 3 left").click()
        expect(notice(box)).to_contain_text(f"needs a board with one answer, and this one {doubt}")
    for loop in (RING, [(0, 0), (0, 3), (2, 3), (2, 0)]):
        Mouse(box).build(loop)
        expect(finish(box)).to_contain_text("with no help")
        button(box, "Replay").click()


def test_shared_links_and_files_hold_the_board_and_its_name(visitor, site):
    page = visitor(permissions=["clipboard-read", "clipboard-write"])
    named = PUZZLE | {"title": "<i>Moat</i> & 100% é", "author": "A/B?"}
    page.goto(f"{site}/#/open")
    paste(page, json.dumps({"format": "castlewall", "version": 1, **named}))
    Mouse(page).drag((0, 0), (0, 2))
    share_elsewhere(page)
    copied = {}
    for name in ("Castle Wall", "puzz.link", "Penpa+"):
        button(page, f"Copy the {name} link").click()
        expect(notice(page)).to_contain_text(f"The {name} link is copied")
        copied[name] = page.evaluate("navigator.clipboard.readText()")
        assert to_json(parse(copied[name]))["clues"] == CLUES
    assert copied["puzz.link"] == f"https://puzz.link/p?castle/{BODY}/"
    assert "&a=" not in copied["Penpa+"]
    page.get_by_role("switch", name="With an answer check").check()
    expect(page.get_by_role("textbox", name="Penpa+")).to_have_value(re.compile("&a="))
    for with_wall in (False, True):
        page.get_by_role("switch", name="With my wall").set_checked(with_wall)
        with page.expect_download() as download:
            button(page, "pzprv3").click()
        assert ("\n1 1 0" in download.value.path().read_text(encoding="utf-8")) == with_wall

    friend = visitor("phone")
    friend.goto(copied["Castle Wall"])
    expect_board(friend, PUZZLE)
    expect(friend.get_by_role("heading", level=1)).to_have_text(named["title"])
    expect(friend.locator(".play .eyebrow")).to_have_text("by A/B?")
    assert not walls(friend)


def test_text_waits_in_the_box_until_it_is_opened(box):
    start, rest = "https://puzz.link/p?castle/", f"{BODY}/"
    box.get_by_role("textbox").fill(start)
    link(box, "Home").click()
    expect(link(box, "Play Courtyard")).to_be_visible()
    go_to(box, "Open")
    expect(box.get_by_role("textbox")).to_have_value(start)
    paste(box, start + rest)
    expect_board(box, PUZZLE)
    go_to(box, "Open")
    expect(box.get_by_role("textbox")).to_have_value("")
