"""The atlas's charts, looked up by id or by board."""

from collections.abc import Mapping
from functools import cache

from castlewall.generator.atlas import Chart, charts
from castlewall.service.fingerprints import fingerprint


@cache
def by_id() -> Mapping[str, Chart]:
    return {chart.id: chart for chart in charts()}


@cache
def by_fingerprint() -> Mapping[str, Chart]:
    return {fingerprint(chart.puzzle): chart for chart in charts()}
