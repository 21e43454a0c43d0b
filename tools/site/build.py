"""Puts the site's files together."""

import shutil
import sys
from pathlib import Path

from castlewall.client_files import PAGES, client_files
from castlewall.release import (
    CONTENT_SECURITY_POLICY,
    ENGINE_LIST,
    SERVICE_WORKER,
    service_worker,
    with_engine,
)
from tools.site.cache import Files, write_files
from tools.site.engine import engine_files
from tools.site.hosts import host_files
from tools.site.pack import pack_files
from tools.site.ready import last_day, ready_files


def site_files(pack: Path | None = None) -> Files:
    """With a pack, or any file of puzzles, the site opens on that."""
    files = (pack_files(pack) if pack else {}) | client_files() | ready_files()
    home = 'data-home="#/pack/site" ' if pack else ""
    files |= static_pages(files, f'data-last-day="{last_day(files)}" {home}')
    files = with_engine(files, engine_files())
    return files | {SERVICE_WORKER: service_worker(files)} | host_files()


def static_pages(files: Files, attributes: str = "") -> Files:
    """The pages among these files, as they are with no server."""
    charset = b'<meta charset="utf-8" />'
    # No header can be counted on. A meta tag carries all of the policy but the ban on frames.
    guards = (
        f'<meta http-equiv="content-security-policy" content="{CONTENT_SECURITY_POLICY}" />'
        '<meta name="referrer" content="same-origin" />'
    )
    root = f"<html data-static {attributes}".encode()
    return {
        name: files[name].replace(charset, charset + guards.encode()).replace(b"<html ", root)
        for name in PAGES
    }


def write_site(folder: Path, pack: Path | None = None) -> Files:
    """Takes the place of an earlier site, but of nothing else."""
    if folder.exists() and any(folder.iterdir()) and not (folder / ENGINE_LIST).exists():
        sys.exit(f"{folder} holds something other than a site: name another folder.")
    files = site_files(pack)
    for name in {path.split("/")[0] for path in files if "/" in path}:
        shutil.rmtree(folder / name, ignore_errors=True)
    write_files(folder, files)
    return files
