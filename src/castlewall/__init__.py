"""Castle Wall, the loop puzzle. These names are the whole public API; docs/python.md describes it.

Each is loaded on first use, so that importing the package costs next to nothing.
"""

from importlib import import_module
from types import FunctionType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from castlewall.books import make_book
    from castlewall.coach import Explanation, explain
    from castlewall.coach.steps import Figure, Label, Marks, Outcome, Page, Spots, Step
    from castlewall.errors import PuzzleError, PuzzleWarning
    from castlewall.exact import Result, Verdict, solve
    from castlewall.formats import convert, parse, parse_many
    from castlewall.generator import Board, generate
    from castlewall.logic import Grade, Tier
    from castlewall.pictures.files import render
    from castlewall.puzzle import (
        Arrow,
        Cell,
        Clue,
        Colour,
        Corner,
        Direction,
        Link,
        Puzzle,
        Solution,
    )
    from castlewall.rules import Fault, Mistake, check
    from castlewall.scanning.readings import read_picture
    from castlewall.workshop import Analysis, Cause, FinishError, Part, analyse, finish
    from castlewall.workshop.deduction import Deduction, HardStep
    from castlewall.workshop.shared import Shared
    from castlewall.workshop.spare import Spare

__all__ = [
    "Analysis",
    "Arrow",
    "Board",
    "Cause",
    "Cell",
    "Clue",
    "Colour",
    "Corner",
    "Deduction",
    "Direction",
    "Explanation",
    "Fault",
    "Figure",
    "FinishError",
    "Grade",
    "HardStep",
    "Label",
    "Link",
    "Marks",
    "Mistake",
    "Outcome",
    "Page",
    "Part",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Result",
    "Shared",
    "Solution",
    "Spare",
    "Spots",
    "Step",
    "Tier",
    "Verdict",
    "analyse",
    "check",
    "convert",
    "explain",
    "finish",
    "generate",
    "make_book",
    "parse",
    "parse_many",
    "read_picture",
    "render",
    "solve",
]

_HOMES = {
    "coach": ("Explanation", "explain"),
    "coach.steps": ("Figure", "Label", "Marks", "Outcome", "Page", "Spots", "Step"),
    "errors": ("PuzzleError", "PuzzleWarning"),
    "exact": ("Result", "Verdict", "solve"),
    "formats": ("convert", "parse", "parse_many"),
    "generator": ("Board", "generate"),
    "logic": ("Grade", "Tier"),
    "pictures.files": ("render",),
    "puzzle": (
        "Arrow",
        "Cell",
        "Clue",
        "Colour",
        "Corner",
        "Direction",
        "Link",
        "Puzzle",
        "Solution",
    ),
    "rules": ("Fault", "Mistake", "check"),
    "scanning.readings": ("read_picture",),
    "books": ("make_book",),
    "workshop": ("Analysis", "Cause", "FinishError", "Part", "analyse", "finish"),
    "workshop.deduction": ("Deduction", "HardStep"),
    "workshop.shared": ("Shared",),
    "workshop.spare": ("Spare",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            value = getattr(import_module(f"castlewall.{home}"), name)
            if isinstance(value, FunctionType):
                value = import_module("castlewall.arguments").checked(value)
                value.__module__ = __name__  # where pickle looks for it, as for a process pool
            return globals().setdefault(name, value)
    raise AttributeError(f"module 'castlewall' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
