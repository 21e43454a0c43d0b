import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import button, dialog, notice, tab_to
from tests.support.hands import Mouse

BOARD = "board/1/4/3/c232a10.a20.c20./?title=Moat"
COPIED_SIZE = """async () => {
  const [item] = await navigator.clipboard.read();
  const { width, height } = await createImageBitmap(await item.getType("image/png"));
  return [width, height];
}"""


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


@pytest.mark.slow
def test_share_saves_and_copies_pictures_bare_or_with_the_wall(visitor, site, has_server):
    page = visitor(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site}/#/{BOARD}")
    Mouse(page).drag((0, 0), (0, 2))
    button(page, "Share").click()
    ours = page.get_by_role("textbox", name="Castle Wall")
    expect(ours).to_have_value(f"{site}/{BOARD}" if has_server else f"{site}/#/{BOARD}")
    tab_to(page, dialog(page).get_by_text("Picture", exact=True))
    page.keyboard.press("Enter")
    expect(dialog(page).get_by_role("img", name="Moat")).to_be_visible()
    assert_accessible(page)

    pngs, svgs = [], []
    for with_wall in (False, True):
        page.get_by_role("switch", name="Show the wall").set_checked(with_wall)
        with Image.open(saved(page, "Save PNG")) as image:
            pngs.append(image.convert("RGB"))
        svgs.append(saved(page, "Save SVG").read_text("utf-8"))
    assert "<title>Moat</title>" in svgs[0] != svgs[1]
    cell = pngs[0].width / 4.25
    left, _, right, bottom = ImageChops.difference(*pngs).getbbox()
    assert (left // cell, right // cell, bottom // cell) == (0, 2, 0)

    button(page, "Copy PNG").click()
    expect(notice(page)).to_contain_text("copied")
    assert tuple(page.evaluate(COPIED_SIZE)) == pngs[1].size
    button(page, "Dismiss").click()
    button(page, "Copy SVG").click()
    expect(notice(page)).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()") == svgs[1]
    page.evaluate("delete Navigator.prototype.clipboard")  # as over plain HTTP
    button(page, "Copy PNG").click()
    expect(notice(page)).to_contain_text("Save it instead.")
