"""Holds the arguments of every public call to its annotations, before any work is done."""

import inspect
import math
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import wraps
from numbers import Real
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from castlewall.errors import PuzzleError


class ArgumentError(PuzzleError, TypeError):
    """It is for programmers, so it is told in English."""


def checked(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, given what the caller plainly meant, or refusing what they cannot have meant.

    A first argument by position is a puzzle or a text, of which the function itself knows best.
    """
    signature, hints = inspect.signature(function), get_type_hints(function)
    parameters = list(signature.parameters.values())
    subject = parameters[0].name if parameters[0].kind != parameters[0].KEYWORD_ONLY else None
    positional = [each.name for each in parameters if each.kind != each.KEYWORD_ONLY]

    def meant(name: str, value: object) -> object:
        if name == subject or name not in signature.parameters:
            return value
        default = signature.parameters[name].default
        if value is None and name == "timeout":
            return None
        if value is None and default is not inspect.Parameter.empty:
            return default
        return _meant(hints[name], value, f"{function.__name__}()'s {name}")

    @wraps(function)
    def call(*arguments: object, **named: object) -> object:
        given = (*map(meant, positional, arguments), *arguments[len(positional) :])
        return function(*given, **{name: meant(name, value) for name, value in named.items()})

    return call


def _meant(hint: Any, value: object, name: str) -> Any:
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    kinds = [get_origin(choice) or choice for choice in choices if choice is not NoneType]
    if any(kind not in _KINDS and isinstance(value, kind) for kind in kinds):
        return value
    if str in get_args(_item(hint)) and not isinstance(value, str):
        return [_meant(str, each, f"each of {name}") for each in _meant(Iterable, value, name)]
    known = [_KINDS[kind] for kind in kinds if kind in _KINDS]
    for reader, _ in known:
        if (read := reader(value)) is not None:
            return read
    wanted = " or ".join([words for _, words in known] or [kind.__name__ for kind in kinds])
    raise ArgumentError(f"{name} is {wanted}, not {value!r:.60}")


def _item(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Iterable else None


def _seconds(value: Any) -> float | None:
    if isinstance(value, timedelta):
        return value.total_seconds()
    return float(value) if _is_number(value) and not math.isnan(value) else None


def _whole(value: Any) -> int | None:
    return int(value) if _is_number(value) and value % 1 == 0 else None


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _size(value: object) -> object:
    match value:
        case (width, height) if None not in (size := (_whole(width), _whole(height))):
            return size
    return None


_KINDS: dict[type, tuple[Callable[[Any], object], str]] = {
    bool: (lambda value: bool(value) if value in (True, False) else None, "True or False"),
    int: (_whole, "a whole number"),
    float: (_seconds, "a number of seconds"),
    str: (lambda value: value if isinstance(value, str) else None, "text"),
    tuple: (_size, "a width and a height, as in (10, 8)"),
    Iterable: (lambda value: value if isinstance(value, Iterable) else None, "a list"),
}
