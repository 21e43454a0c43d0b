"""Writes the engine's values as JSON. Messages become words here, in the current language."""

import base64
import dataclasses
import json
from datetime import date
from functools import cache, singledispatch
from typing import Any

from castlewall.formats import own_json
from castlewall.puzzle import Puzzle, Solution
from castlewall.words import Message


def write_json(value: object) -> str:
    return json.dumps(value, default=plain, separators=(",", ":"))


def fields_of(value: Any) -> dict[str, Any]:
    """Those of a dataclass, but for any that is kept out of its repr."""
    return {name: getattr(value, name) for name in _names(type(value))}  # type: ignore[arg-type]


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind) if field.repr)


@singledispatch
def plain(value: Any) -> object:
    """One step nearer to JSON."""
    return fields_of(value)


plain.register(frozenset, sorted)
plain.register(Puzzle, own_json.to_json)
plain.register(Solution, lambda solution: solution.cells)
plain.register(Message, str)
plain.register(date, date.isoformat)
plain.register(bytes, lambda data: base64.b64encode(data).decode())
