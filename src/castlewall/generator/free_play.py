"""Boards of a size and tier that the player picks."""

from castlewall.errors import PuzzleError
from castlewall.generator.setting import Recipe
from castlewall.logic import Tier
from castlewall.words import message

SIDES = range(4, 21)


def check_request(
    size: tuple[int, int], tier: Tier | str, grey: bool = False, symmetric: bool = False
) -> Recipe:
    """The recipe for a request. One that cannot be met is refused at once, with the reason."""
    if not (isinstance(size, tuple | list) and [type(side) for side in size] == [int, int]):
        raise PuzzleError(
            message(
                "a size is a width and a height, such as (12, 8), not {given}", given=repr(size)
            )
        )
    width, height = size
    if width not in SIDES or height not in SIDES:
        raise PuzzleError(
            message(
                "generated boards have {least} to {most} cells a side, not {width}×{height}",
                least=SIDES[0],
                most=SIDES[-1],
                width=width,
                height=height,
            )
        )
    if tier not in (Tier.DIRECT, Tier.BOTTLENECK, Tier.WHAT_IF):
        raise PuzzleError(
            message("the tier is direct, bottleneck or what-if, not {given}", given=repr(str(tier)))
        )
    what_ifs = range(1, 5 + width * height // 25) if tier == Tier.WHAT_IF else range(1)
    return Recipe(width, height, Tier(tier), what_ifs, grey, symmetric)
