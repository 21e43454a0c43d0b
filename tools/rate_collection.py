"""Write the coach's ratings into the collection again, after a change to the coach.

    python -m tools.rate_collection

A board whose featured technique the coach does without features its hardest one instead.
"""

import json
from dataclasses import replace

from castlewall.charts.collection import NamedChart, collection, collection_line
from castlewall.coach import explain, rate
from tools.choose_collection import BOARDS


def rated(chart: NamedChart) -> NamedChart:
    told = explain(chart.puzzle)
    assert told.difficulty and told.effort is not None, chart.id
    featured = chart.technique in {None, *(step.rule for step in told.steps)}
    technique = chart.technique if featured else told.techniques[0]
    return replace(chart, difficulty=told.difficulty, effort=told.effort, technique=technique)


def write_techniques() -> None:
    needs = {}
    for chart in sorted(collection(), key=lambda chart: chart.id):
        rating = rate(chart.puzzle)
        assert rating, chart.id
        needs[chart.id] = " ".join(rating.techniques)
    text = json.dumps(needs, indent=0)
    BOARDS.with_name("collection_techniques.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    charts = sorted(map(rated, collection()), key=lambda chart: chart.id)
    BOARDS.write_text("".join(f"{collection_line(chart)}\n" for chart in charts), encoding="utf-8")
    write_techniques()
