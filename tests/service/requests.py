"""Requests in JSON, made from a dataclass's annotations: sound ones, and ones with junk in them."""

import dataclasses
import json
from datetime import date
from enum import EnumType
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from hypothesis import strategies as st

from castlewall.charts.atlas import charts
from castlewall.formats import Document, own_json, puzzlink
from castlewall.puzzle import Puzzle

BOARDS = st.sampled_from([charts()[0].puzzle, Puzzle(3, 3, {}), Puzzle(1, 1, {})])
JUNK = st.recursive(
    st.sampled_from([None, True, -1, 0, 10**30, 0.5, float("nan"), "", "\ud800", "direct"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("width"), inner),
    max_leaves=4,
)
PLAIN = {
    int: st.integers(-1, 4),
    float: st.floats(0, 0.2),
    bool: st.booleans(),
    str: st.text(max_size=4) | st.sampled_from(["direct", "loose-end"]) | BOARDS.map(puzzlink.url),
    date: st.sampled_from(["0001-01-01", "2024-01-01", "9999-12-31"]),
    type(None): st.none(),
    Puzzle: BOARDS.map(own_json.to_json),
    Document: BOARDS.map(puzzlink.url),
}


def _values(hint):
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _values(inner[0])
    if hint in PLAIN:
        return PLAIN[hint]
    if origin in (Union, UnionType):
        return st.one_of(*map(_values, inner))
    if origin is Literal or isinstance(hint, EnumType):
        return st.sampled_from(inner or list(hint))
    if origin is tuple and inner[-1] is not ...:
        return st.tuples(*map(_values, inner))
    if origin:
        return st.lists(_values(inner[0]), max_size=2)
    fields = {name: _values(each) for name, each in get_type_hints(hint).items()}
    needed = {f.name for f in dataclasses.fields(hint) if f.default is dataclasses.MISSING}
    return st.fixed_dictionaries({name: fields.pop(name) for name in needed}, optional=fields)


def requests_like(shape):
    names = st.sampled_from([field.name for field in dataclasses.fields(shape)])
    spoilt = st.builds(dict.__or__, _values(shape), st.dictionaries(names, JUNK, max_size=1))
    return st.one_of(_values(shape), spoilt, JUNK).map(json.dumps)
