"""Boards that ship with the site, so that play waits for no Python."""

import json
from pathlib import Path

from castlewall.formats import own_json
from castlewall.generator import LEVELS
from castlewall.generator.collection import every_chart
from castlewall.release import source_digest
from castlewall.service import perform
from tools.site.cache import Files, cached, read_files, write_files

EACH_LEVEL = 12


def ready_files() -> Files:
    return read_files(cached("ready", (source_digest(), Path(__file__).read_bytes()), _fill))


def _fill(folder: Path) -> None:
    found: dict[str, object] = {
        f"level-{level}": [_dealt(level, 1000 * level + n) for n in range(EACH_LEVEL)]
        for level in range(1, len(LEVELS) + 1)
    }
    found["charts"] = {chart.id: own_json.to_json(chart.puzzle) for chart in every_chart()}
    texts = {name: json.dumps(data, separators=(",", ":")) for name, data in found.items()}
    write_files(folder, {f"ready/{name}.json": text.encode() for name, text in texts.items()})


def _dealt(level: int, seed: int) -> object:
    reply = perform("deal", json.dumps({"level": level, "seed": seed}))
    assert reply.status == 200, reply.json
    return json.loads(reply.json)
