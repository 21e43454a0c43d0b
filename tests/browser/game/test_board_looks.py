import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import button, open_settings, reload, start_level
from tests.support.hands import Finger


@pytest.mark.slow
def test_the_looks_take_effect_at_once_and_are_kept(phone, site):
    Finger(phone).drag(*start_level(phone, site)["solution"][:-1])
    stones, shading, line = (
        phone.locator(f".board-host .{layer} path").first
        for layer in ("stones", "sides", "wall-top")
    )
    expect(stones).to_be_visible()
    expect(shading).to_have_count(0)
    settings = open_settings(phone)
    settings.get_by_role("radio", name="Paper").check()
    plain = line.evaluate("(line) => getComputedStyle(line).stroke")
    settings.get_by_role("radio", name="Orange").check()
    settings.get_by_role("switch", name="Shade inside and outside").check()
    assert_accessible(phone)
    button(phone, "Close").tap()
    for _ in range(2):
        expect(stones).to_be_hidden()
        expect(shading).to_be_visible()
        expect(line).not_to_have_css("stroke", plain)
        reload(phone)
