from dataclasses import replace

import pytest
from playwright.sync_api import expect

from castlewall import generate
from castlewall.formats import own_json, own_link
from tests.browser.player import expect_board

pytestmark = pytest.mark.server_only


def test_a_link_with_a_preview_leads_to_its_board_and_back_leaves_it(laptop, site):
    puzzle = replace(generate(level=1, seed=1).puzzle, title='<b>"Keep" & 城.')
    link = own_link.url(puzzle, site)
    laptop.goto(f"{site}/#/guide")
    laptop.goto(link.replace("/#/", "/"))
    expect_board(laptop, own_json.to_json(puzzle))
    expect(laptop.get_by_role("heading", name=puzzle.title)).to_be_visible()
    laptop.go_back()
    expect(laptop).to_have_url(f"{site}/#/guide")
