"""Looks for the clues that finish a draft, as the generator sets its own."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, repeat

from castlewall.deadline import Deadline
from castlewall.exact.search import Search
from castlewall.generator import Board
from castlewall.generator.arrows import Aiming, draw_aiming
from castlewall.generator.clues import ClueSetter, Graded
from castlewall.generator.dice import Dice
from castlewall.generator.difficulties import tuned_to
from castlewall.generator.draft import Draft
from castlewall.generator.kinds import Symmetry, Theme, mates_of
from castlewall.generator.loops import draw_loop, off_wall
from castlewall.generator.recipe import Recipe
from castlewall.generator.setting import setter_for
from castlewall.generator.style import draw_style
from castlewall.logic import Tier, each, grid_of, opening
from castlewall.puzzle import Cell, Clue, Colour, Link, Puzzle, Solution
from castlewall.rules import check
from castlewall.workshop import obstacles
from castlewall.workshop.clash import with_only
from castlewall.workshop.obstacles import FinishError

_FAITHFUL_TRIES = 3  # that start from the unlocked clues too
_STRICT_TRIES = 6  # before long what-ifs and grey clues may come in

Seen = dict[int, Draft]
_Try = Callable[[Solution, int, Dice, Deadline], Graded | FinishError]


@dataclass(frozen=True, slots=True)
class ClueSearch:
    puzzle: Puzzle
    kept: Puzzle  # the locked clues alone
    wall: frozenset[Link] | None
    symmetry: Symmetry | None
    theme: Theme | None
    seed: int

    def at(self, tier: Tier, tries: int, deadline: Deadline) -> Board:
        """Raises FinishError, with the try that came closest."""
        return self._first(partial(self._at_tier, tier), tier, tries, deadline)

    def rated(self, difficulty: int, tries: int, deadline: Deadline, seen: Seen) -> Board:
        """The same for a difficulty. `seen` gets a draft of each other one that was met."""
        return self._first(partial(self._tuned, difficulty, seen), Tier.EXPERT, tries, deadline)

    def board(self, found: Graded) -> Board:
        finished = replace(self.puzzle, clues=found.answer.puzzle.clues)
        return Board(finished, Solution(finished, found.answer.cells), found.grade, self.seed)

    def _first(self, one_try: _Try, tier: Tier, tries: int, deadline: Deadline) -> Board:
        """`tier` has the hardest steps that the board may need."""
        obstacles.check_theme(self.kept, self.theme)
        dice, failures = Dice(f"finish {self.seed}"), []
        answers = self._found(dice, deadline) if self.wall is None else self._drawn(tier, deadline)
        with suppress(TimeoutError):
            for number, answer in enumerate(islice(answers, tries)):
                outcome = one_try(answer, number, dice, deadline)
                if isinstance(outcome, Graded):
                    return self.board(outcome)
                failures.append(outcome)
        raise min(failures, key=lambda failure: len(failure.links), default=obstacles.too_late())

    def _at_tier(
        self, tier: Tier, answer: Solution, number: int, dice: Dice, deadline: Deadline
    ) -> Graded | FinishError:
        lenient = number >= _STRICT_TRIES and number % 2 == 0
        recipe = replace(self._recipe(tier), lenient=lenient)
        setter, draft = self._start(recipe, answer, number, dice, deadline)
        if found := setter.as_it_is(draft):
            return found
        draft, stuck = setter.pin(draft)
        if stuck:
            return obstacles.stuck_at(draft, stuck, tier)
        return setter.harden(draft) or obstacles.too_easy(tier)

    def _tuned(
        self,
        difficulty: int,
        seen: Seen,
        answer: Solution,
        number: int,
        dice: Dice,
        deadline: Deadline,
    ) -> Graded | FinishError:
        from castlewall.generator.tuning import Tuning  # the coach is slow to load

        recipe = tuned_to(self._recipe(Tier.DIRECT), difficulty)
        if number % 2:  # easy steps may not pin this loop down
            recipe = replace(self._recipe(Tier.WHAT_IF), difficulty=difficulty, lenient=True)
        setter, draft = self._start(recipe, answer, number, dice, deadline)
        tuning = Tuning(setter, seen)
        if not tuning.has_one_answer(draft):
            draft, stuck = setter.pin(draft)
            if stuck and not tuning.has_one_answer(draft):
                return obstacles.left_open(draft, stuck)
            draft = setter.tidied(draft)
        return tuning.tuned(draft) or obstacles.out_of_reach(difficulty)

    def _recipe(self, tier: Tier) -> Recipe:
        width, height = self.puzzle.width, self.puzzle.height
        what_ifs = range(1, width * height + 1) if tier >= Tier.WHAT_IF else range(1)
        return Recipe(width, height, tier, what_ifs, theme=self.theme)

    def _start(
        self, recipe: Recipe, answer: Solution, number: int, dice: Dice, deadline: Deadline
    ) -> tuple[ClueSetter, Draft]:
        locked, faithful = Draft.of(answer), number < _FAITHFUL_TRIES
        crowding = recipe.crowding * (1 if faithful else dice.roll())  # a plain loop needs few
        style = draw_style(locked.grid, self.symmetry, self.theme, dice, crowding)
        aiming = draw_aiming(locked, style, self.theme, dice)
        setter = setter_for(recipe)(
            recipe, aiming, deadline, reshape=self.wall is None, locked=locked.cells
        )
        given = _with_clues_that_fit(self.puzzle, answer) if faithful else answer
        return setter, self._of_the_kind(Draft.of(given), aiming)

    def _of_the_kind(self, draft: Draft, aiming: Aiming) -> Draft:
        """Less what breaks the theme or can have no mate, and with the mates of the rest."""
        for aim in draft.arrows.items():
            if not aiming.allows(draft, *aim):
                draft = draft.without_number(aim[0])
        mates, off = mates_of(draft.grid, self.symmetry), off_wall(draft.grid, draft.inside)
        for cell in each(draft.cells):
            draft = draft.without(cell) if mates[cell] & ~off else draft.with_clues(mates[cell])
        return draft

    def _drawn(self, tier: Tier, deadline: Deadline) -> Iterator[Solution]:
        assert self.wall is not None
        obstacles.check_loop(self.kept, self.wall)
        answer = Solution.from_links(self.kept, self.wall)
        obstacles.check_mates(self._mates(self.kept), answer)
        obstacles.check_pinnable(Draft.of(answer), tier, deadline)
        yield from repeat(answer)

    def _found(self, dice: Dice, deadline: Deadline) -> Iterator[Solution]:
        """For each try a loop that fits the locked clues, and at first the others too."""
        puzzle, kept = self.puzzle, self.kept
        obstacles.check_locked(self._with_mates(kept), deadline)
        with suppress(TimeoutError):
            share = Deadline(deadline.remaining / 4)
            if puzzle != kept and (cells := self._winding_loop(puzzle, dice, share)):
                yield from repeat(Solution(kept, cells), _FAITHFUL_TRIES)
        while True:
            yield Solution(kept, self._winding_loop(kept, dice, deadline))

    def _winding_loop(self, puzzle: Puzzle, dice: Dice, deadline: Deadline) -> tuple[Cell, ...]:
        """An answer, if there is one, that is close to a loop such as the generator draws."""
        search = Search(opening(self._with_mates(puzzle)), deadline)
        grid = search.position.grid
        shape = draw_style(grid, self.symmetry, self.theme, dice).shape
        inside = search.find(near=draw_loop(grid, shape, dice, deadline))
        return search.solution(inside).cells if inside else ()

    def _mates(self, puzzle: Puzzle) -> list[Cell]:
        """The cells that have no clue, and need one for the symmetry."""
        grid = grid_of(puzzle.width, puzzle.height)
        mates = mates_of(grid, self.symmetry)
        needed = sum({mates[grid.corner(cell)] for cell in puzzle.clues})
        return [cell for cell in grid.corners_in(needed) if cell not in puzzle.clues]

    def _with_mates(self, puzzle: Puzzle) -> Puzzle:
        blocked = dict.fromkeys(self._mates(puzzle), Clue(Colour.GREY))
        return replace(puzzle, clues={**puzzle.clues, **blocked})


def _with_clues_that_fit(puzzle: Puzzle, answer: Solution) -> Solution:
    """The rules judge sides and short counts only once the wall enters no clue, so ask twice."""
    for _ in range(2):
        wrong = {mistake.cell for mistake in check(puzzle, answer.links)}
        puzzle = with_only(puzzle, tuple(cell for cell in puzzle.clues if cell not in wrong))
    return Solution(puzzle, answer.cells)
