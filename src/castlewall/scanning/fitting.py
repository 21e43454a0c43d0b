"""A little statistics. The standard library's brings in decimals and fractions too."""

from collections.abc import Iterable, Sequence

Line = tuple[float, float]
"""A slope, and a value at 0."""


def median(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def line_through(points: Sequence[tuple[float, float, float]]) -> Line:
    """The best fit. Each point is x, y and a weight."""
    total = sum(weight for _, _, weight in points)
    mean_x = sum(x * weight for x, _, weight in points) / total
    mean_y = sum(y * weight for _, y, weight in points) / total
    spread = sum((x - mean_x) ** 2 * weight for x, _, weight in points)
    slope = sum((x - mean_x) * (y - mean_y) * weight for x, y, weight in points) / spread
    return slope, mean_y - slope * mean_x
