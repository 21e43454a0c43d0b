"""Boards that ship with the site, so that play waits for no Python."""

import json
import re
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from castlewall.charts.collection import every_chart
from castlewall.charts.daily import days_to_ship
from castlewall.exact import solve
from castlewall.formats import own_link
from castlewall.generator import LEVELS
from castlewall.puzzle import Solution
from castlewall.release import engine_source
from castlewall.service import perform
from tools.site.cache import Files, cached, read_files, write_files

EACH_LEVEL = 12
_STEPS = {(-1, 0): "u", (1, 0): "d", (0, -1): "l", (0, 1): "r"}
# They take long to deal, and no change to these can alter them.
_ASIDE = re.compile(
    r"castlewall/(books|languages|pictures|teaching|webworker|workshop)/"
    r"|castlewall/coach/(wording|figures)/|castlewall/service/operations/(?!deal)"
    r"|castlewall/formats/(?!own_|puzzlink)"
)


def ready_files() -> Files:
    source = {path: text for path, text in engine_source().items() if not _ASIDE.match(path)}
    inputs = source, Path(__file__).read_bytes(), _next_month()
    return read_files(cached("ready", inputs, _fill))


def last_day(files: Files) -> str:
    """The engine deals the daily boards after this one."""
    month = max(path for path in files if path.startswith("ready/daily-"))
    return str(max(json.loads(files[month]))).removeprefix("daily-")


def _next_month() -> date:
    """Its first day, so that all builds of one month ship the same days."""
    return (date.today().replace(day=1) + timedelta(31)).replace(day=1)


def _fill(folder: Path) -> None:
    found: dict[str, object] = {
        f"level-{level}": [_dealt(level, 1000 * level + n) for n in range(EACH_LEVEL)]
        for level in range(1, len(LEVELS) + 1)
    }
    found |= _charts()
    texts = {name: json.dumps(data, separators=(",", ":")) for name, data in found.items()}
    write_files(folder, {f"ready/{name}.json": text.encode() for name, text in texts.items()})


def _charts() -> dict[str, dict[str, object]]:
    """By shelf or month, and then by id. client/ranked/static-charts.js reads them."""
    answers = {chart.id: solve(chart.puzzle, None).solution for chart in every_chart()}
    answers |= {f"daily-{day}": answer for day, answer in days_to_ship(_next_month()).items()}
    shelves: dict[str, dict[str, object]] = {}
    for name, answer in answers.items():
        assert answer, name
        shelves.setdefault(name.rpartition("-")[0], {})[name] = _spelt(answer)
    return shelves


def _spelt(answer: Solution) -> object:
    """The puzzle as in our link, the loop's first cell, and a letter for each step from there."""
    cells = answer.cells
    steps = (_STEPS[to[0] - at[0], to[1] - at[1]] for at, to in pairwise(cells))
    return own_link.url(answer.puzzle).removeprefix("/#/board/"), cells[0], "".join(steps)


def _dealt(level: int, seed: int) -> object:
    reply = perform("deal", json.dumps({"level": level, "seed": seed}))
    assert reply.status == 200, reply.json
    return json.loads(reply.json)
