"""Plays an installed copy of the game: `python -m tests.support.installed PATH/TO/castlewall`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import finish, start_level
from tests.support import chromium
from tests.support.hands import Mouse
from tests.support.server import serving


def play(command):
    with serving(command=[command]) as server, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        Mouse(page).build(start_level(page, server.url)["solution"])
        expect(finish(page)).to_be_visible(timeout=30_000)
        atlas = httpx.get(f"{server.url}/app/atlas", timeout=30, trust_env=False).json()
        assert len(atlas["charts"]) == 96 + 64 and atlas["reachable"]


def print_a_book(command):
    with TemporaryDirectory() as folder:
        arguments = ["book", "--level", "1", "--count", "2", "--output", "book.pdf"]
        subprocess.run([command, *arguments], cwd=folder, check=True)
        assert Path(folder, "book.pdf").read_bytes().startswith(b"%PDF")


if __name__ == "__main__":
    play(sys.argv[1])
    print_a_book(sys.argv[1])
