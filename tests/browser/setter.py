"""What a setter does in the editor."""

import json

from playwright.sync_api import expect

from castlewall import parse
from tests.browser.player import button, dialog, stored, tab_to
from tests.support.hands import cell_words, grid


def new_draft(page, site, width=5, height=5):
    page.goto(f"{site}/#/editor")
    page.get_by_label("Width").fill(str(width))
    page.get_by_label("Height").fill(str(height))
    tab_to(page, button(page, "New draft"))
    page.keyboard.press("Enter")
    expect(grid(page)).to_be_focused()


def edit(page, site, text):
    page.goto(f"{site}/#/open")
    page.get_by_role("textbox").fill(text)
    button(page, "Edit").click()
    expect(page.get_by_role("group", name="Keypad")).to_be_visible()


def clues(page):
    return {cell: words for cell, words in cell_words(page).items() if "clue" in words}


def saved(page):
    [text] = [text for key, text in stored(page).items() if "/drafts/" in key]
    return parse("#/board/" + json.loads(text)["data"]["puzzle"])


def choose(page, command):
    button(page, "More").click()
    button(dialog(page), command).click()


def verdict(page):
    return page.locator(".verdict")


def told(page):
    return page.locator(".told")
