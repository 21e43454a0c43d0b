from playwright.sync_api import expect

from castlewall.formats.own_json import from_json
from castlewall.puzzle import link as between
from castlewall.rules import check
from tests.browser.player import button
from tests.support.exhaustive import answers

FIGURES = """async () => {
  const [{ RULES }, { TIPS }] = await Promise.all(
    ["rules", "tips"].map((name) => import(`/app/client/guide/${name}.js`)));
  return JSON.parse(JSON.stringify([...RULES, ...TIPS]));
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
    assert len(figures) == 11
    for figure in figures:
        expect(phone.get_by_role("img", name=figure["shows"])).to_be_visible()
        assert_true(figure)

    button(phone, "About").tap()
    expect(phone.get_by_text("Palmer Mebane invented Castle Wall in 2009")).to_be_in_viewport()
    phone.goto(f"{site}/#/guide/controls")
    expect(phone.get_by_role("heading", name="Controls")).to_be_in_viewport()
