"""Make many boards of each kind in a plan, and keep the best of each as the collection.

    python -m tools.choose_collection

Records hang on the ids, so the released boards stay as they are even if this comes to deal others.
"""

from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

import castlewall
from benchmarks.statistics_of_boards import tuned_on
from castlewall.charts.collection import SHELF, NamedChart, collection_line
from castlewall.coach import Explanation, explain
from castlewall.errors import PuzzleError
from castlewall.exact import Verdict, solve
from castlewall.generator import Board, generate
from castlewall.logic import Tier

PACKAGE = Path(castlewall.__file__).parent
BOARDS = PACKAGE / "charts" / "collection.jsonl"

FEWEST, MOST = 8, 24  # candidates for one board. Large and hard ones are slow, and get fewer
RARE = {"even-crossings", "wide-bottleneck", "gate"}
LONGEST_CHAIN = {Tier.EXPERT: 16}  # steps in one what-if, and otherwise 9

# The side, the tier, and then the theme, the symmetry and the featured technique, or a dash.
PLAN = """
10 direct all-numbered - -              10 direct no-numbers half -
10 direct one-number - -                10 direct one-axis mirror -
11 direct all-numbered quarter -        12 direct one-axis - -
12 direct - - cut-off                   13 direct no-numbers - -
14 direct all-numbered - -              10 bottleneck - half early-loop
10 bottleneck no-numbers - -            10 bottleneck one-number half -
11 bottleneck one-axis - bottleneck     11 bottleneck all-numbered mirror -
12 bottleneck no-numbers mirror -       12 bottleneck one-number - -
12 bottleneck - quarter bottleneck      13 bottleneck - - early-loop
14 bottleneck one-axis half -           15 bottleneck no-numbers - -
16 bottleneck one-number - -            17 bottleneck all-numbered - -
10 what-if - - ray-most                 10 what-if - half ray-most
10 what-if - - two-arrows               10 what-if - - ray-least
10 what-if - mirror ray-stretches       10 what-if - - crossing-arrows
10 what-if - - even-crossings           10 what-if - - wide-bottleneck
10 what-if - - gate                     10 what-if - - ray-bottleneck
10 what-if - - ray-split                10 what-if one-number - -
10 what-if one-axis half -              10 what-if all-numbered quarter -
11 what-if one-number half -            11 what-if all-numbered half -
11 what-if - quarter ray-most           11 what-if - half what-if
12 what-if one-axis - -                 12 what-if - - two-arrows
12 what-if - half ray-stretches         12 what-if all-numbered mirror -
12 what-if one-number - -               13 what-if one-axis - -
13 what-if all-numbered quarter -       13 what-if one-axis mirror -
14 what-if all-numbered - -             14 what-if all-numbered half -
14 what-if one-axis - -                 15 what-if one-number - -
15 what-if all-numbered quarter -       16 what-if one-axis - -
17 what-if all-numbered - -             17 what-if - half ray-most
10 expert all-numbered - -              10 expert - - what-if-deep
10 expert all-numbered half -           11 expert one-axis - -
11 expert - half what-if-deep           12 expert all-numbered - -
12 expert - - what-if-deep              14 expert all-numbered - -
"""
NAMES = """
Bodiam Dunster Corfe Ludlow Tintagel Kilchurn Doune Cahir Trim Raglan Chepstow Kidwelly Muiderslot
Gravensteen Vianden Bouillon Eltz Cochem Marksburg Wartburg Chillon Thun Kalmar Kronborg Akershus
Olavinlinna Trakai Malbork Bojnice Spiš Bran Corvin Predjama Bled Óbidos Almourol Coca Loarre
Olite Fénis Soncino Fougères Vitré Angers Chinon Gaillard Matsue Hikone Inuyama Kumamoto Matsumoto
Himeji Hwaseong Mehrangarh Golconda Fasil Kerak Rumeli Harlech Conwy Beaumaris Caernarfon
Carcassonne Krak
"""


class Kind(NamedTuple):
    side: int
    tier: Tier
    theme: str | None
    symmetry: str | None
    technique: str | None


class Choice(NamedTuple):
    merit: float
    difficulty: int
    effort: float
    kind: Kind
    board: Board


def kinds() -> list[Kind]:
    words = PLAN.split()
    rows = (words[start : start + 5] for start in range(0, len(words), 5))
    return [
        Kind(int(side), Tier(tier), *(None if word == "-" else word for word in rest))
        for side, tier, *rest in rows
    ]


def dealt(kind: Kind, seed: int) -> tuple[Board, Explanation] | None:
    """None if the generator gives up."""
    side, tier, theme, symmetry, technique = kind
    with suppress(PuzzleError):
        board = generate(
            size=(side, side),
            tier=tier,
            theme=theme,
            symmetry=symmetry,
            technique=technique,
            seed=seed,
        )
        return board, explain(board.puzzle)
    return None


def best_of(kind: Kind, first_seed: int, candidates: int) -> Choice:
    """Of so many boards, or more if each of those has a brutal step."""
    choices: list[Choice] = []
    boards = filter(None, (dealt(kind, seed) for seed in count(first_seed)))
    for number, (board, told) in enumerate(boards, 1):
        if told.difficulty and told.effort and told.solved and has_no_brutal_step(told, kind.tier):
            merit = looks(board, kind) + pleasure(board, told, kind)
            choices.append(Choice(merit, told.difficulty, told.effort, kind, board))
        if choices and number >= candidates:
            break
    best = max(choices, key=lambda choice: choice.merit)
    assert solve(best.board.puzzle).verdict == Verdict.UNIQUE
    return best


def has_no_brutal_step(told: Explanation, tier: Tier) -> bool:
    nested = "what-if-nested" in told.techniques
    return not nested and told.longest_chain <= LONGEST_CHAIN.get(tier, 9)


def opening_share(board: Board, told: Explanation) -> float:
    """How much of the wall is drawn before the first step that is more than direct."""
    direct = takewhile(lambda step: step.tier == Tier.DIRECT, told.steps)
    return sum(len(step.walls) for step in direct) / len(board.solution.cells)


def looks(board: Board, kind: Kind) -> float:
    """High for clues spread evenly and thinly, numbers that bite, and a wall that goes all over."""
    of = tuned_on(board.solution)
    return (
        2 * of["number over room"]
        + 3 * of["wall"]
        - 3 * of["cells with no clue near"]
        - 2 * of["clues side by side"]
        - 8 * of["clues"]
        - 4 * max(0, of["zeros"] - 0.1)
        - 3 * abs(of["white clues"] - 0.45)
        + of["numbered clues"] * (kind.theme != "no-numbers")
    )


def pleasure(board: Board, told: Explanation, kind: Kind) -> float:
    """High for a clear way in, many techniques, the featured one often, and short what-ifs."""
    opening, rules = opening_share(board, told), [step.rule for step in told.steps]
    what_ifs = sum(bool(step.chain) for step in told.steps)
    return (
        10 * min(opening, 0.15)
        - 2 * max(0, opening - 0.6) * (kind.tier != Tier.DIRECT)
        + 0.1 * len(set(rules))
        + 0.3 * min(3, rules.count(kind.technique or ""))
        - 0.04 * told.longest_chain
        - 0.05 * what_ifs
    )


def write(choices: list[Choice]) -> None:
    ordered = sorted(choices, key=lambda choice: choice.effort)
    lines = []
    for number, (choice, name) in enumerate(zip(ordered, NAMES.split(), strict=True), 1):
        _, _, *kind = choice.kind
        rating = choice.difficulty, choice.effort
        chart = NamedChart(f"{SHELF}-{number:02}", SHELF, choice.board.puzzle, name, *rating, *kind)
        lines.append(f"{collection_line(chart)}\n")
    BOARDS.write_text("".join(lines), encoding="utf-8")


def candidates_for(kind: Kind) -> int:
    slow = kind.tier == Tier.EXPERT or kind.technique in RARE
    cost = kind.side**2 * (5 if slow else 2 if kind.tier == Tier.WHAT_IF else 1)
    return max(FEWEST, MOST * 100 // cost)


def main() -> None:
    write([best_of(kind, 1000 * n, candidates_for(kind)) for n, kind in enumerate(kinds())])


if __name__ == "__main__":
    main()
