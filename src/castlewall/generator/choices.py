"""What a person chooses of a board, and the recipe that comes of it."""

from dataclasses import dataclass, replace

from castlewall.errors import PuzzleError
from castlewall.generator.difficulties import check_difficulty, offered_for, tuned_to
from castlewall.generator.kinds import TIER_NAMES, Symmetry, Theme, symmetry_of, theme_of
from castlewall.generator.levels import LEVELS
from castlewall.generator.recipe import Recipe
from castlewall.logic import Tier
from castlewall.puzzle import size_text
from castlewall.words import message

SIDES = range(4, 21)
TOO_RARE = "what-if-nested"  # the one technique that no board is dealt to feature
# One pattern can get past where the ladder sticks, so the tier alone does not make a board hard.
EXPERT_DIFFICULTY = 7


@dataclass(frozen=True, slots=True)
class Choices:
    """As they were given: a level, or a size with any of the rest."""

    level: int | None = None
    size: tuple[int, int] | None = None
    tier: Tier | str | None = None
    grey: bool = False
    symmetry: Symmetry | str | None = None
    theme: Theme | str | None = None
    technique: str | None = None
    difficulty: int | None = None

    def recipe(self) -> Recipe:
        """Choices that cannot be met are refused at once, with the reason."""
        if self.level is None and self.difficulty is not None:
            return _of_a_difficulty(self, self.difficulty)
        if self.level is None:
            return _of_a_tier(self)
        if replace(self, level=None) != Choices():
            raise PuzzleError(
                message("a level has its own size, tier and clues: give a level or those")
            )
        if self.level not in range(1, len(LEVELS) + 1):
            raise PuzzleError(
                message(
                    "the levels go from 1 to {last}, not {given}",
                    last=len(LEVELS),
                    given=repr(self.level),
                )
            )
        return LEVELS[self.level - 1].recipe


def _of_a_tier(choices: Choices) -> Recipe:
    """With no tier, a technique brings its own, and otherwise any but the expert tier will do."""
    technique = choices.technique
    if choices.size is None or not (choices.tier or choices.symmetry or choices.theme or technique):
        raise PuzzleError(message("give a level, or else a size with a difficulty or a tier"))
    width, height = _sides(choices.size)
    symmetry = symmetry_of(choices.symmetry or None, width, height)
    tier, theme = _tier(choices.tier, technique), theme_of(choices.theme)
    _check_theme(theme, technique, tier)
    or_easier = not choices.tier and not technique
    # White and black alone hardly ever call for more than a bottleneck.
    needs_grey = theme == Theme.NO_NUMBERS and tier >= Tier.WHAT_IF and not or_easier
    return Recipe(
        width,
        height,
        tier,
        range(1, 5 + width * height // 16) if tier >= Tier.WHAT_IF else range(1),
        grey=choices.grey or needs_grey,
        symmetry=symmetry,
        theme=theme,
        technique=technique,
        or_easier=or_easier,
        or_more=tier >= Tier.WHAT_IF,
        least_difficulty=EXPERT_DIFFICULTY if tier == Tier.EXPERT else 1,
    )


def _of_a_difficulty(choices: Choices, difficulty: int) -> Recipe:
    check_difficulty(difficulty)
    if choices.tier:
        raise PuzzleError(message("give a difficulty or a tier, and not both"))
    start = _of_a_tier(replace(choices, tier=None if choices.technique else Tier.DIRECT))
    if difficulty not in (possible := offered_for(start)):
        raise PuzzleError(
            message(
                "{size} boards of this kind have difficulties {least} to {most}, not {given}",
                size=size_text(start.width, start.height),
                least=possible[0],
                most=possible[-1],
                given=difficulty,
            )
        )
    return tuned_to(replace(start, grey=choices.grey), difficulty)


def _check_theme(theme: Theme | None, technique: str | None, tier: Tier) -> None:
    if theme == Theme.NO_NUMBERS and technique:
        from castlewall.coach import TECHNIQUES  # slow to load

        if TECHNIQUES[technique].reads_numbers:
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
    if technique == TOO_RARE:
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
