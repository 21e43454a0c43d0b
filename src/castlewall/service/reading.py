"""Reads JSON into a dataclass by its annotations, and stops at the first thing that is wrong.

Keys that a dataclass does not name are passed over. Every number and list has a limit, whether
or not its annotation gives a tighter one.
"""

import dataclasses
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import EnumType
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from castlewall import formats
from castlewall.errors import PuzzleError
from castlewall.formats import Document, own_json
from castlewall.puzzle import MAX_SIDE, Puzzle
from castlewall.words import message

T = TypeVar("T")
Reader = Callable[[Any, str], Any]  # takes a value, and the name of its field

MAX_WHOLE = 2**53 - 1  # JavaScript counts no further
MAX_ITEMS = 2 * MAX_SIDE**2  # more than the links of the largest board


@dataclass(frozen=True, slots=True)
class Between:
    """The limits of a number, as in `Annotated[int, Between(1, 8)]`."""

    least: float
    most: float


@dataclass(frozen=True, slots=True)
class AtMost:
    """The limit of the length of a list or a text."""

    length: int


Seed = Annotated[int, Between(0, MAX_WHOLE)]


def read_json(shape: type[T], text: str | bytes) -> T:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise PuzzleError(message("The request is not valid JSON.")) from None
    return read(shape, data)


def read(shape: type[T], data: object) -> T:
    value: T = _reader(shape)(data, "")  # type: ignore[arg-type]
    return value


@cache
def _reader(hint: Any) -> Reader:
    limits = []
    if get_origin(hint) is Annotated:
        hint, *limits = get_args(hint)
    origin, inner = get_origin(hint), get_args(hint)
    if hint in _PLAIN:
        return partial(_PLAIN[hint], *limits) if limits else partial(_PLAIN[hint], _USUAL.get(hint))
    if origin in (Union, UnionType):
        [given] = (_reader(each) for each in inner if each is not type(None))
        return lambda value, name: None if value is None else given(value, name)
    if origin is Literal or isinstance(hint, EnumType):
        return partial(_choice, inner or tuple(hint))
    if origin is tuple and inner[-1] is not ...:
        return partial(_fixed_list, tuple(map(_reader, inner)))
    if origin in (tuple, frozenset):
        return partial(_list, origin, _reader(inner[0]), *limits or [AtMost(MAX_ITEMS)])
    hints = get_type_hints(hint, include_extras=True)
    return partial(_object, hint, [(f, _reader(hints[f.name])) for f in dataclasses.fields(hint)])


def _object(
    shape: type, fields: list[tuple[dataclasses.Field[Any], Reader]], value: Any, name: str
) -> Any:
    if not isinstance(value, dict):
        raise PuzzleError(
            message("The field '{field}' must be an object.", field=name)
            if name
            else message("The request must be a JSON object.")
        )
    given = {}
    for field, reader in fields:
        path = f"{name}.{field.name}".lstrip(".")
        if field.name in value:
            given[field.name] = reader(value[field.name], path)
        elif field.default is field.default_factory is dataclasses.MISSING:
            raise PuzzleError(message("The request needs the field '{field}'.", field=path))
    return shape(**given)


def _list(kind: type, item: Reader, limit: AtMost, value: Any, name: str) -> Any:
    if not isinstance(value, list):
        raise PuzzleError(message("The field '{field}' must be a list.", field=name))
    _check_length(limit, value, name)
    return kind(item(each, f"{name}.{index}") for index, each in enumerate(value))


def _fixed_list(items: tuple[Reader, ...], value: Any, name: str) -> tuple[Any, ...]:
    if not isinstance(value, list) or len(value) != len(items):
        raise PuzzleError(
            message(
                "The field '{field}' must be a list of {size} items.", field=name, size=len(items)
            )
        )
    return tuple(item(each, name) for item, each in zip(items, value, strict=True))


def _choice(choices: tuple[str, ...], value: Any, name: str) -> str:
    if value not in choices:
        names = ", ".join(choices)
        raise PuzzleError(
            message("The field '{field}' must be one of these: {names}.", field=name, names=names)
        )
    return choices[choices.index(value)]


def _number(kinds: tuple[type, ...], limits: Between, value: Any, name: str) -> Any:
    if type(value) in kinds and limits.least <= value <= limits.most:
        return value
    values = {"field": name, "least": limits.least, "most": limits.most}
    if float in kinds:
        raise PuzzleError(
            message("The field '{field}' must be a number from {least} to {most}.", **values)
        )
    raise PuzzleError(
        message("The field '{field}' must be a whole number from {least} to {most}.", **values)
    )


def _flag(_: None, value: Any, name: str) -> bool:
    if not isinstance(value, bool):
        raise PuzzleError(message("The field '{field}' must be true or false.", field=name))
    return value


def _text(limit: AtMost | None, value: Any, name: str) -> str:
    if isinstance(value, str):
        with suppress(UnicodeEncodeError):  # JSON can spell half a character
            value.encode()
            _check_length(limit, value, name)
            return value
    raise PuzzleError(message("The field '{field}' must be text.", field=name))


def _check_length(limit: AtMost | None, value: str | list[Any], name: str) -> None:
    if not limit or len(value) <= limit.length:
        return
    values = {"field": name, "most": limit.length}
    if isinstance(value, str):
        raise PuzzleError(message("The field '{field}' has more than {most} characters.", **values))
    raise PuzzleError(message("The field '{field}' has more than {most} items.", **values))


def _date(_: None, value: Any, name: str) -> date:
    with suppress(TypeError, ValueError):
        return date.fromisoformat(value)
    raise PuzzleError(message("The field '{field}' must be a date, as YYYY-MM-DD.", field=name))


def _document(_: None, value: Any, name: str) -> Document:
    """Text in any format, or our own JSON."""
    return own_json.read(value) if type(value) is dict else formats.read(_text(None, value, name))


_PLAIN: dict[type, Callable[[Any, Any, str], Any]] = {
    int: partial(_number, (int,)),
    float: partial(_number, (int, float)),
    bool: _flag,
    str: _text,
    date: _date,
    Puzzle: lambda _, value, _name: own_json.from_json(value),  # our own JSON
    Document: _document,
}
_USUAL = dict.fromkeys((int, float), Between(-MAX_WHOLE, MAX_WHOLE))
