"""How many pictures are read exactly right, and in how much processor time.

    python -m benchmarks.scanning [COUNT]
    python -m benchmarks.scanning browser

First the published pictures, and then 200 that are painted in the fonts of the dependency group
`unseen-fonts`. The glyph model is not trained on those, and the reader is not tuned on these
pictures: whoever mends it after a look at one of them must change SEED.

`browser` times a 17×17 on the static site, from the choice of its file to the reading on screen.
"""

import json
import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from PIL import Image, ImageOps
from playwright.sync_api import FilePayload, sync_playwright

from castlewall import Puzzle, parse, solve
from castlewall.charts.collection import collection
from castlewall.formats.own_json import to_json
from castlewall.puzzle import ORIENTATIONS
from castlewall.release import ENGINE_LIST
from castlewall.scanning.boards import find_boards
from castlewall.scanning.files import pages_of
from tests.browser.player import expect_board
from tests.support import chromium, painter
from tests.support.static_site import static_site

SEED = 1
FONTS = (
    *("Archivo", "Asap", "Bitter", "DM Sans", "Domine", "Hind", "Karla", "Lora", "Oxygen"),
    *("Sarabun", "Spectral", "Titillium Web"),
)
KINDS = ("crop", "page", "jpeg", "webp", "scaled", "begun", "dark", "photograph")

Case = tuple[str, bytes, Puzzle]


def published() -> Iterator[Case]:
    if corpus := os.environ.get("CASTLEWALL_CORPUS"):
        folder = Path(corpus) / "pictures"
        for line in map(json.loads, (folder / "index.jsonl").read_text("utf-8").splitlines()):
            yield line["kind"], (folder / line["file"]).read_bytes(), parse(line["url"])


def unseen_style(random: Random) -> Any:
    """Each trait is drawn alone, so that the whole is none of the styles that tests paint."""
    between, one_of = random.uniform, random.choice
    tiles, above = random.random() < 0.2, random.random() < 0.6
    arrow = between(0.45, 0.58 if tiles else 0.72) if above else between(0.28, 0.38)
    return painter.Style(
        cell=between(26, 64),
        font=one_of(FONTS),
        weight=one_of((400, 400, 600, 700)),
        digits=between(0.5, 0.7),
        paper=one_of(("#fff", "#fff", "#fff", "#fdf6e3", "#eef1f6")),
        grey=one_of(("#aaa", "#bbb", "#ccc", "#c4ccd8")),
        black=one_of(("#000", "#222", "#444", "#14213d")),
        line=one_of(("#000", "#555", "#888", "#aaa", "#7a9cc6")),
        line_width=between(0.015, 0.03),
        dashes=0 if tiles else one_of((0, 0, 3, 5, 7)),
        frame=between(0.05, 0.14),
        outline=between(0.04, 0.06) if tiles else between(0.06, 0.1),
        merged=not tiles and random.random() < 0.4,
        inset=between(0.07, 0.09) if tiles else 0,
        arrow_above=above,
        arrow=arrow,
        head=(min(arrow / 2, between(0.13, 0.26)), between(0.08, 0.12)),
        shaft=between(0.035, 0.065),
        open_head=random.random() < 0.25,
        wall=one_of(("#000", "#c00", "#06c", "#090")),
        wall_width=between(0.06, 0.2),
    )


def painted(count: int) -> Iterator[Case]:
    random = Random(SEED)
    for number in range(count):
        puzzle = random.choice(ORIENTATIONS).puzzle(random.choice(collection()).puzzle)
        kind, wall = KINDS[number % len(KINDS)], []
        if kind == "begun" and (answer := solve(puzzle).solution):
            wall = [link for link in sorted(answer.links) if random.random() < 0.6]
        picture = painter.paint(puzzle, unseen_style(random), wall, margin=random.uniform(0.1, 1))
        yield kind, _file(random, kind, picture), puzzle


def _file(random: Random, kind: str, picture: Image.Image) -> Any:
    match kind:
        case "page":
            picture = painter.on_page(picture)
        case "scaled":
            picture = ImageOps.scale(picture, random.uniform(0.8, 1.6))
        case "dark":
            picture = ImageOps.invert(picture)
        case "photograph":
            return painter.saved(painter.photographed(picture, random.uniform(-8, 8)), "JPEG")
        case "jpeg" | "webp":
            return painter.saved(picture, kind, quality=random.randint(50, 90))
    return painter.saved(picture, compress_level=1)


def measure(name: str, cases: Iterable[Case]) -> None:
    tried, right, silent, seconds = Counter[str](), Counter[str](), 0, []
    for kind, data, puzzle in cases:
        start = time.process_time()
        boards = find_boards(next(pages_of(data)))
        seconds.append(time.process_time() - start)
        tried[kind] += 1
        right[kind] += [board.puzzle for board in boards] == [puzzle]
        for board in boards:
            wrong = {cell for cell, _ in board.puzzle.clues.items() ^ puzzle.clues.items()}
            silent += bool(wrong) and not wrong & set(board.unsure)
    if seconds:
        print(f"{name}: {right.total()} of {tried.total()} exactly right")
        print("  " + ", ".join(f"{kind} {right[kind]}/{tried[kind]}" for kind in tried))
        print(f"  misread with no wrong cell among the least sure: {silent}")
        print(f"  {median(seconds):.2f} s for the median, {max(seconds):.2f} s for the slowest")


def in_a_browser() -> None:
    puzzle = next(chart.puzzle for chart in collection() if chart.puzzle.width == 17)
    screenshot = painter.saved(painter.on_page(painter.paint(puzzle)))
    file: FilePayload = {"name": "board.png", "mimeType": "image/png", "buffer": screenshot}
    with static_site() as host, sync_playwright() as playwright:
        page, seconds = chromium.launch(playwright).new_page(), []
        for _ in range(4):
            page.goto(f"{host.url}/#/open")
            page.wait_for_selector(".open-box")
            start = time.monotonic()
            page.set_input_files(".open-box input[type=file]", file)
            expect_board(page, to_json(puzzle))
            seconds.append(time.monotonic() - start)
            page.wait_for_selector(".verdict[data-verdict]")
        size = page.request.get(f"{host.url}/{ENGINE_LIST}").json()["parts"]["scan"]["gzipped"]
    print(f"{median(seconds[1:]):.2f} s for a 17×17; {seconds[0]:.2f} s with the engine's start")
    print(f"{size / 1000:.0f} KB for the reader")


if __name__ == "__main__":
    if sys.argv[1:] == ["browser"]:
        in_a_browser()
    else:
        measure("published", published())
        measure("unseen styles and fonts", painted(int(sys.argv[1]) if sys.argv[1:] else 200))
