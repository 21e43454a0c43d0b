"""How well a classifier tells our boards from published ones. A coin scores 50%.

python -m benchmarks.looks [PICTURE.svg]    (needs the benchmark group)

With a file's name, it also draws 12 of ours below 12 published ones.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, median

from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_score

from benchmarks.published import published
from benchmarks.statistics_of_boards import held_out, tuned_on
from castlewall import Solution, generate, parse, solve
from castlewall.coach import rate
from castlewall.generator.difficulties import offered
from castlewall.pictures.svg import svg

SETS = 3  # of our boards, each with as many as are published, of the same sizes
FIRST_SEED = 500_000  # far from those that were tuned on
TELLS = 6

Measure = Callable[[Solution], dict[str, float]]


def squares(name: str, field: str) -> list[Solution]:
    """The published squares of side 8 to 14 that have one answer."""
    texts = (line[field] for line in published(name) if line.get("verdict", "unique") == "unique")
    puzzles = dict.fromkeys(map(parse, texts))
    fitting = (p for p in puzzles if p.width == p.height and 8 <= p.width <= 14)
    return [answer for puzzle in fitting if (answer := solve(puzzle).solution)]


def like(theirs: Sequence[Solution], first_seed: int) -> list[Solution]:
    sizes = ((answer.puzzle.width, answer.puzzle.height) for answer in theirs)
    return [
        generate(size=size, tier="what-if", seed=seed).solution
        for seed, size in enumerate(sizes, first_seed)
    ]


def as_hard_as(theirs: Sequence[Solution], first_seed: int) -> list[Solution]:
    """Each of the size and, where that offers it, the difficulty of a published one."""
    boards = []
    for seed, answer in enumerate(theirs, first_seed):
        size, rating = (answer.puzzle.width, answer.puzzle.height), rate(answer.puzzle)
        assert rating
        difficulty = min(offered(*size), key=lambda each: abs(each - rating.difficulty))
        boards.append(generate(size=size, difficulty=difficulty, seed=seed).solution)
    return boards


def accuracy(theirs: Sequence[Solution], ours: Sequence[Solution], measure: Measure) -> float:
    """Of a random forest, by five-fold cross-validation."""
    rows = [list(measure(answer).values()) for answer in (*theirs, *ours)]
    labels = [0] * len(theirs) + [1] * len(ours)
    forest = RandomForestClassifier(200, random_state=0)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    return float(cross_val_score(forest, rows, labels, cv=folds).mean())


def every_statistic(answer: Solution) -> dict[str, float]:
    return tuned_on(answer) | held_out(answer)


def print_tells(theirs: Sequence[Solution], ours: Sequence[Solution]) -> None:
    """Each scores the share of pairs, one board from either side, that it puts in order."""
    measured = [every_statistic(answer) for answer in (*theirs, *ours)]
    labels, count = [0] * len(theirs) + [1] * len(ours), len(theirs)
    tells = []
    for name in measured[0]:
        values = [each[name] for each in measured]
        score = roc_auc_score(labels, values)
        tells.append((max(score, 1 - score), name, median(values[:count]), median(values[count:])))
    print("\n| best tells | pairs in order | published median | ours |\n|---|---|---|---|")
    for score, name, published_median, our_median in sorted(tells, reverse=True)[:TELLS]:
        print(f"| {name} | {score:.0%} | {published_median:.2f} | {our_median:.2f} |")


def side_by_side(answers: Sequence[Solution]) -> str:
    pictures = (
        f'<g transform="translate({n % 6 * 320} {n // 6 * 320})">'
        f"{svg(a.puzzle, a, cell_pixels=300 // a.puzzle.width)}</g>"
        for n, a in enumerate(answers)
    )
    size = 'width="1920" height="1280"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(pictures)}</svg>'


def main() -> None:
    theirs = squares("janko", "url")
    sets = [like(theirs, FIRST_SEED + 1000 * number) for number in range(SETS)]
    print(f"{len(theirs)} published puzzles against {SETS} sets of ours\n")
    print("| statistics | how many | told apart, mean | least | most |\n|---|---|---|---|---|")
    measures = {"tuned on": tuned_on, "held out": held_out, "both": every_statistic}
    for name, measure in measures.items():
        scores = [accuracy(theirs, ours, measure) for ours in sets]
        shares = " | ".join(f"{x:.0%}" for x in (fmean(scores), min(scores), max(scores)))
        print(f"| {name} | {len(measure(theirs[0]))} | {shares} |")
    print_tells(theirs, [answer for ours in sets for answer in ours])

    rated = [as_hard_as(theirs, FIRST_SEED + 1000 * number) for number in range(SETS)]
    scores = [accuracy(theirs, ours, every_statistic) for ours in rated]
    print(f"\nDealt by difficulty, with both kinds of statistics: {fmean(scores):.0%}")
    print_tells(theirs, [answer for ours in rated for answer in ours])

    others = squares("links", "same_as")
    scores = [
        accuracy(others, like(others, FIRST_SEED + 100 * n), every_statistic) for n in (1, 2, 3)
    ]
    print(f"\n{len(others)} puzzles from public links, never tuned on: {fmean(scores):.0%}")
    if sys.argv[1:]:
        picture = side_by_side([*theirs[::4][:12], *sets[0][::4][:12]])
        Path(sys.argv[1]).write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
