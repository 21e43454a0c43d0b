"""Castle Wall, the loop puzzle. These names are the whole public API; docs/python.md describes it.

Each is loaded on first use, so that importing the package costs next to nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from castlewall.coach import explain
    from castlewall.errors import PuzzleError, PuzzleWarning
    from castlewall.exact import solve
    from castlewall.formats import convert, parse
    from castlewall.generator import generate
    from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle, Solution
    from castlewall.rules import check
    from castlewall.workshop import FinishError, analyse, finish

__all__ = [
    "Arrow",
    "Clue",
    "Colour",
    "Direction",
    "FinishError",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Solution",
    "analyse",
    "check",
    "convert",
    "explain",
    "finish",
    "generate",
    "parse",
    "solve",
]

_HOMES = {
    "coach": ("explain",),
    "errors": ("PuzzleError", "PuzzleWarning"),
    "exact": ("solve",),
    "formats": ("convert", "parse"),
    "generator": ("generate",),
    "puzzle": ("Arrow", "Clue", "Colour", "Direction", "Puzzle", "Solution"),
    "rules": ("check",),
    "workshop": ("FinishError", "analyse", "finish"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"castlewall.{home}"), name)
    raise AttributeError(f"module 'castlewall' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
