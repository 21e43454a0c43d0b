"""The atlas's charts, looked up by id or by board."""

from collections.abc import Mapping
from functools import cache

from castlewall.generator.atlas import Chart, charts
from castlewall.puzzle import ORIENTATIONS, Puzzle


@cache
def by_id() -> Mapping[str, Chart]:
    return {chart.id: chart for chart in charts()}


@cache
def by_board() -> Mapping[Puzzle, Chart]:
    """Each chart is here in all eight orientations."""
    return {way.puzzle(chart.puzzle): chart for chart in charts() for way in ORIENTATIONS}
