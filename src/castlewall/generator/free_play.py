"""Boards of a size, a tier and a kind that the player picks."""

from castlewall.errors import PuzzleError
from castlewall.generator.kinds import TIER_NAMES, Symmetry, Theme, symmetry_of, theme_of
from castlewall.generator.recipe import Recipe
from castlewall.logic import Tier
from castlewall.words import message

SIDES = range(4, 21)
# One pattern can get past where the ladder sticks, so the tier alone does not make a board hard.
EXPERT_DIFFICULTY = 7

_COUNTING = frozenset({"two-arrows", "crossing-arrows", "gate"})  # and those named after rays


def check_request(
    size: tuple[int, int],
    tier: Tier | str | None,
    grey: bool = False,
    symmetric: bool = False,
    *,
    symmetry: Symmetry | str | None = None,
    theme: Theme | str | None = None,
    technique: str | None = None,
) -> Recipe:
    """The recipe for a request. One that cannot be met is refused at once, with the reason.

    With no tier, a technique brings its own, and otherwise any but the expert tier will do.
    """
    width, height = _sides(size)
    symmetry = symmetry_of(symmetry or (Symmetry.HALF if symmetric else None), width, height)
    chosen = _tier(tier, technique)
    what_ifs = range(1, 5 + width * height // 16) if chosen >= Tier.WHAT_IF else range(1)
    _check_theme(theme_of(theme), technique, chosen)
    or_easier = not tier and not technique
    # White and black alone hardly ever call for more than a bottleneck.
    grey = grey or (theme == Theme.NO_NUMBERS and chosen >= Tier.WHAT_IF and not or_easier)
    kind = grey, symmetry, theme_of(theme), technique
    return Recipe(
        width,
        height,
        chosen,
        what_ifs,
        *kind,
        or_easier=or_easier,
        least_difficulty=EXPERT_DIFFICULTY if chosen == Tier.EXPERT else 1,
    )


def _check_theme(theme: Theme | None, technique: str | None, tier: Tier) -> None:
    counts = technique and (technique in _COUNTING or technique.startswith("ray-"))
    if theme == Theme.NO_NUMBERS and counts:
        raise PuzzleError(message("this technique reads numbers, and this theme has none"))
    if theme == Theme.NO_NUMBERS and tier == Tier.EXPERT:
        raise PuzzleError(
            message("boards with no numbers come out too easy for the expert tier: try a lower one")
        )
    if theme == Theme.ONE_AXIS and technique == "crossing-arrows":
        raise PuzzleError(message("arrows on one axis never cross"))


def _sides(size: tuple[int, int]) -> tuple[int, int]:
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
    return width, height


def _tier(tier: Tier | str | None, technique: str | None) -> Tier:
    if tier is not None and tier not in list(Tier):
        raise PuzzleError(
            message(
                "the tier is direct, bottleneck, what-if or expert, not {given}",
                given=repr(str(tier)),
            )
        )
    if technique is None:
        return Tier(tier or Tier.WHAT_IF)
    from castlewall.coach import TECHNIQUES  # slow to load

    if technique not in TECHNIQUES:
        raise PuzzleError(
            message(
                "the techniques are {techniques}, not {given}",
                techniques=", ".join(TECHNIQUES),
                given=repr(technique),
            )
        )
    if technique == "what-if-nested":
        raise PuzzleError(
            message(
                "boards that call for this technique are too rare to be found while you wait: "
                "try the expert tier"
            )
        )
    least = TECHNIQUES[technique].tier
    if tier and Tier(tier) < least:
        raise PuzzleError(
            message(
                "a board that calls for this technique is of the {least} tier or above, not {tier}",
                least=TIER_NAMES[least],
                tier=TIER_NAMES[Tier(tier)],
            )
        )
    return Tier(tier or least)
