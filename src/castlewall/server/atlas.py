"""The atlas's charts, looked up by id or by board."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from castlewall.puzzle import ORIENTATIONS, Puzzle

if TYPE_CHECKING:
    from castlewall.generator.atlas import Chart


@cache
def by_id() -> Mapping[str, "Chart"]:
    from castlewall.generator.atlas import charts

    return {chart.id: chart for chart in charts()}


@cache
def by_board() -> Mapping[Puzzle, "Chart"]:
    """Each chart is here in all eight orientations."""
    return {way.puzzle(chart.puzzle): chart for chart in by_id().values() for way in ORIENTATIONS}
