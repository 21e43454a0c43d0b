"""Finds the browser that the tests drive. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find(playwright):
    named = os.environ.get("CASTLEWALL_CHROMIUM")
    names = (named,) if named else (*NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    path = find(playwright)
    if not path:
        raise RuntimeError("no Chromium or Chrome: `make test` installs one")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


def install():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and Path("/etc/debian_version").exists():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as running:
        found = find(running)
    if not found:
        install()
