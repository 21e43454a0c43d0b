"""Whether every plain request is dealt: a size and a tier, over many seeds.

python -m benchmarks.refusals [SEEDS]    (300 unless given, which takes a quarter of an hour)
"""

import sys
import time
from itertools import product
from statistics import median

from castlewall import PuzzleError, generate

SIDES = (6, 10, 14, 20)
TIERS = ("direct", "bottleneck", "what-if")
FIRST_SEED = 9000


def row(side: int, tier: str, seeds: range) -> list[int]:
    """Prints the processor's times, and gives the seeds that were refused."""
    seconds, refused = [], []
    for seed in seeds:
        began = time.process_time()
        try:
            generate(size=(side, side), tier=tier, seed=seed)
        except PuzzleError:
            refused.append(seed)
        seconds.append(time.process_time() - began)
    times = f"{median(seconds):.2f} | {max(seconds):.1f}"
    print(f"| {side}×{side} {tier} | {len(seeds)} | {refused or 0} | {times} |", flush=True)
    return refused


def main() -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + int(sys.argv[1] if sys.argv[1:] else 300))
    print("| request | seeds | refused (aim: 0) | median s | slowest s |\n|---|---|---|---|---|")
    refused = [row(side, tier, seeds) for side, tier in product(SIDES, TIERS)]
    sys.exit(any(refused))


if __name__ == "__main__":
    main()
