import tomllib
from pathlib import Path

import pytest

from tests.support.pictures import picture

CASES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())

each_case = pytest.mark.parametrize(
    ("board", "faults"),
    [pytest.param(picture(case["board"]), case["faults"], id=name) for name, case in CASES.items()],
)


def named(fault, cell):
    return f"{fault} {cell[0]} {cell[1]}" if cell else str(fault)
