"""How long a board of a difficulty takes, by the processor's time.

python -m benchmarks.difficulties [SEEDS]            each difficulty at 10×10; 15 seeds unless given
python -m benchmarks.difficulties --edges [SEEDS]    the easiest and hardest that sizes offer
"""

import sys
import time
from statistics import median

from castlewall import PuzzleError, explain, generate
from castlewall.generator.difficulties import offered

SIZES = [(side, side) for side in (4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 20)] + [(4, 20), (6, 12)]


def row(size: tuple[int, int], difficulty: int, seeds: int) -> None:
    seconds, refused = [], 0
    for seed in range(seeds):
        began = time.process_time()
        try:
            board = generate(size=size, difficulty=difficulty, seed=seed)
        except PuzzleError:
            board, refused = None, refused + 1
        seconds.append(time.process_time() - began)
        assert not board or explain(board.puzzle).difficulty == difficulty
    times = f"{median(seconds):.2f} | {max(seconds):.1f}"
    print(f"| {size[0]}×{size[1]} | {difficulty} | {seeds} | {refused} | {times} |", flush=True)


def main() -> None:
    counts = [int(word) for word in sys.argv[1:] if word != "--edges"]
    print("At 10×10 the aim is a median under 1 s up to difficulty 7, and under 10 s above.\n")
    print(
        "| size | difficulty | seeds | refused | median s | slowest s |", "|---" * 6 + "|", sep="\n"
    )
    if "--edges" in sys.argv:
        for size in SIZES:
            for difficulty in (offered(*size)[0], offered(*size)[-1]):
                row(size, difficulty, *counts or [3])
    else:
        for difficulty in offered(10, 10):
            row((10, 10), difficulty, *counts or [15])


if __name__ == "__main__":
    main()
