"""The charts of the atlas and the collection, looked up by id or by board."""

from collections.abc import Mapping
from functools import cache

from castlewall.charts.atlas import Chart
from castlewall.charts.collection import every_chart
from castlewall.service.fingerprints import fingerprint
from castlewall.service.writing import write_json


@cache
def by_id() -> Mapping[str, Chart]:
    return {chart.id: chart for chart in every_chart()}


@cache
def by_fingerprint() -> Mapping[str, Chart]:
    return {fingerprint(chart.puzzle): chart for chart in every_chart()}


@cache
def with_clues() -> str:
    """Every chart, as JSON."""
    return write_json([{"id": c.id, "shelf": c.shelf, "puzzle": c.puzzle} for c in every_chart()])
