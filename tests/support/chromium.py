"""Finds the browser that the tests drive. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # which has no windows to build, and takes a third less time
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
FEATURES_OFF = (
    # Each window would build its toolbar as a web page, which doubles the cost of a test.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's. Of that, these keep input reliable and the browser quiet.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,PreconnectToSearch",
)
# Fewer processes and threads to pass messages between. No page can tell, but a benchmark could.
THRIFTY = ("--in-process-gpu", "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface")
THRIFTY_OFF = ("BackgroundResourceFetch", "PartitionAllocBackupRefPtr", "RenderDocument")
SHARED_MEMORY = Path("/dev/shm")


def find(playwright):
    named = os.environ.get("CASTLEWALL_CHROMIUM")
    names = (named,) if named else (*NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *more_flags, thrifty=False):
    path = find(playwright)
    if not path:
        raise RuntimeError("no Chromium or Chrome: `make test` installs one")
    flags, off = (THRIFTY, THRIFTY_OFF) if thrifty else ((), ())
    flags = ["--disable-gpu", f"--disable-features={','.join(FEATURES_OFF + off)}", *flags]
    # Playwright has shared memory put on disk, as a container may have too little of it.
    roomy = SHARED_MEMORY.is_dir() and shutil.disk_usage(SHARED_MEMORY).free > 2**31
    return playwright.chromium.launch(
        executable_path=path,
        args=[*flags, *more_flags],
        ignore_default_args=["--disable-dev-shm-usage"] if roomy else None,
    )


def install():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and Path("/etc/debian_version").exists():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", NAMES[0]], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as running:
        found = find(running)
    if not found:
        install()
