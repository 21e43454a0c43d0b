import re

from playwright.sync_api import expect

from castlewall.formats.own_json import from_json
from castlewall.puzzle import link as between
from castlewall.rules import check
from tests.browser.player import button, dealt, finish, link
from tests.support.exhaustive import answers
from tests.support.hands import Finger, walls

FIGURES = """async () => {
  const [{ RULES }, { EXAMPLE }, { TIPS }] = await Promise.all(
    ["rules", "example", "tips"].map((name) => import(`./app/client/features/guide/${name}.js`)));
  return JSON.parse(JSON.stringify([...RULES, ...EXAMPLE, ...TIPS]));
}"""


def links_of(marks, kind):
    return {between(tuple(a), tuple(b)) for a, b in marks.get(kind, [])}


def assert_true(figure):
    """A picture is a whole answer, or what it concludes holds in every answer that fits it."""
    puzzle = from_json({"format": "castlewall", "version": 1, **figure["puzzle"]})
    drawn, highlight = links_of(figure.get("marks", {}), "walls"), figure.get("highlight", {})
    if not highlight.keys() & {"conclusion", "supposed"}:
        assert check(puzzle, drawn) == []
        return
    follows = highlight.get("conclusion") or {"gaps": highlight["supposed"]["walls"][:1]}
    fitting = [answer for answer in answers(puzzle) if drawn <= answer]
    assert fitting
    for answer in fitting:
        assert links_of(follows, "walls") <= answer
        assert not links_of(follows, "gaps") & answer
        assert not set(map(tuple, follows.get("crosses", []))) & set().union(*answer)


def test_every_rule_and_tip_has_a_picture_that_is_true(phone, site):
    phone.goto(f"{site}/#/guide")
    figures = phone.evaluate(FIGURES)
    assert len(figures) == 15
    for figure in figures:
        expect(phone.get_by_role("img", name=figure["shows"])).to_be_visible()
        assert_true(figure)

    button(phone, "About").tap()
    expect(phone.get_by_text("Palmer Mebane invented Castle Wall in 2009")).to_be_in_viewport()
    about = phone.locator("section", has=phone.get_by_role("heading", name="About"))
    expect(about).to_contain_text(re.compile("championships.*our own", re.IGNORECASE))
    phone.goto(f"{site}/#/guide/controls")
    expect(phone.get_by_role("heading", name="Controls")).to_be_in_viewport()


def test_the_guide_tells_of_controls_and_records_and_answers_each_question(phone, site, has_server):
    phone.goto(f"{site}/#/guide")
    times = (
        ("Records and Practice", "quickest unbroken first attempt.*unranked.*Practice")
        if has_server
        else ("Times and Practice", "^(?!.*(record|name|ranked)).*your first solve.*Practice")
    )
    for heading, words in (("Controls", "Drag.*Two fingers.*Keyboard.*Gamepad"), times):
        section = phone.locator("section", has=phone.get_by_role("heading", name=heading))
        expect(section).to_contain_text(re.compile(words))
    for question, answer in {
        "number count": "Links, not cells",
        "every cell": "Yajilin",
        "guess": "one answer",
        "level need": "bottleneck",
        "turn red": "too much wall",
        "shelves": "size",
        "Restart": "the clock runs on",
        "Practice": "first finish stays",
        "phone": "upright or sideways",
        "cost": "no account",
    }.items():
        expect(phone.locator(f"dt:has-text('{question}') + dd").last).to_contain_text(answer)


def test_the_solve_to_watch_plays_pauses_and_steps(laptop, site):
    laptop.clock.install()
    laptop.goto(f"{site}/#/guide/watch")
    place, caption = laptop.locator(".seek"), laptop.get_by_role("group", name="The step")
    expect(place).to_contain_text("Step 1 of")
    button(laptop, "Play").click()
    laptop.clock.run_for(20_000)
    button(laptop, "Pause").click()
    paused, words, drawn = place.inner_text(), caption.inner_text(), walls(laptop)
    assert drawn
    laptop.clock.run_for(60_000)
    expect(place).to_have_text(paused)
    button(laptop, "Next").click()
    assert caption.inner_text() != words
    button(laptop, "Back").click()
    assert (caption.inner_text(), walls(laptop)) == (words, drawn)
    button(laptop, "Play").click()
    laptop.clock.run_for(200_000)
    expect(caption).to_contain_text("the board is won")
    expect(laptop.locator(".replay .pennants .flag").first).to_be_visible()
    expect(button(laptop, "Play")).to_be_visible()


def test_a_first_visit_offers_an_introduction_to_play(phone, site):
    phone.goto(f"{site}/")
    link(phone, "Learn in a minute").tap()
    for number, loop in enumerate(
        [
            [(0, 0), (0, 2), (2, 2), (2, 0)],
            [(0, 0), (0, 2), (1, 2), (1, 4), (3, 4), (3, 2), (2, 2), (2, 0)],
            [(0, 0), (0, 3), (2, 3), (2, 0)],
        ],
        1,
    ):
        expect(phone.get_by_text(f"Introduction · {number} of 3")).to_be_visible()
        Finger(phone).build(loop)
        onward = finish(phone).get_by_role("link")
        if number < 3:
            onward.tap()
    dealt(phone, onward.tap)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Courtyard")


def test_the_introduction_can_be_skipped_and_is_then_not_offered(phone, site):
    phone.goto(f"{site}/#/intro")
    dealt(phone, link(phone, "Skip").tap)
    link(phone, "Back to Home").tap()
    expect(link(phone, "How to play")).to_be_visible()
    expect(link(phone, "Learn in a minute")).to_be_hidden()


def test_a_cross_in_the_way_is_explained_as_the_guide_says(phone, site):
    phone.goto(f"{site}/#/guide")
    expect(
        phone.get_by_text("A cross keeps wall out of its cell until you lift it")
    ).to_be_visible()
    grey = phone.locator("figure", has_text="its number counts like any other")
    expect(grey.locator(".grey text")).to_have_text("4")

    link(phone, "Learn in a minute").tap()
    finger, ring = Finger(phone), [(0, 0), (0, 2), (2, 2), (2, 0)]
    finger.tap((0, 1))
    finger.drag((0, 0), (0, 2))
    why = phone.locator(".side .blocked")
    expect(why).to_have_text("The cross at row 1, column 2 is in the way. Tap it to lift it.")
    expect(why).to_be_in_viewport(ratio=1)
    finger.tap((0, 1))
    expect(why).to_be_empty()
    finger.build(ring)
    expect(finish(phone)).to_be_visible()
