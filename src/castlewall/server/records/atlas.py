"""The charts of the atlas and the collection, looked up by id or by board."""

from collections.abc import Mapping
from functools import cache

from castlewall.generator.atlas import Chart
from castlewall.generator.collection import every_chart
from castlewall.service.fingerprints import fingerprint


@cache
def by_id() -> Mapping[str, Chart]:
    return {chart.id: chart for chart in every_chart()}


@cache
def by_fingerprint() -> Mapping[str, Chart]:
    return {fingerprint(chart.puzzle): chart for chart in every_chart()}
