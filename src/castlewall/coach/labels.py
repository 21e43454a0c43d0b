"""Numbers written on the board, and sums in the signs that every language shares."""

from collections.abc import Iterable, Sequence

from castlewall.coach.steps import Label
from castlewall.logic import Grid, Places


def label(grid: Grid, links: Places, text: object) -> Label:
    return Label(tuple(grid.links_in(links)), str(text))


def amounts(numbers: Sequence[int]) -> str:
    """Such as "2", "0/2" and "1–4"."""
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return "/".join(map(str, numbers))


def added(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms)) or "0"


def compared(terms: Sequence[int], wanted: int) -> str:
    """Such as "1 + 2 = 3" and "1 + 2 < 4". Nothing, if it would only say that 3 = 3."""
    sign = "=" if sum(terms) == wanted else "<" if sum(terms) < wanted else ">"
    return f"{added(terms)} {sign} {wanted}" if terms[1:] or sign != "=" else ""
