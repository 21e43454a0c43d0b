"""What the client knows of the engine's boards without asking. These files are in no folder."""

import json
from collections import Counter
from itertools import product

from castlewall.charts.atlas import charts
from castlewall.charts.collection import collection, techniques_needed
from castlewall.charts.daily import WEEK
from castlewall.coach import TECHNIQUES
from castlewall.generator.choices import SIDES, TOO_RARE
from castlewall.generator.difficulties import WITHOUT_NUMBERS, least_with, offered
from castlewall.generator.levels import LEVELS

FACTS = "platform/facts.js"  # platform/facts.d.ts gives its types
DIFFICULTIES = "widgets/difficulties.js"  # the same; no first board needs it
COLLECTION = "features/atlas/collection.json"


def facts_script() -> str:
    levels = ", ".join(
        f'{{ name: tc("level", {json.dumps(level.title.template)}), side: {level.side} }}'
        for level in LEVELS
    )
    return (
        'import { tc } from "./words.js";\n'
        f"export const LEVEL_BOARDS = [{levels}];\n"
        f"export const DAILY_SIDES = {json.dumps([recipe.width for recipe in WEEK])};\n"
        f"export const SHELF_COUNTS = {json.dumps(Counter(chart.shelf for chart in charts()))};\n"
    )


def difficulties_script() -> str:
    def ends(difficulties: range) -> list[int]:
        return [difficulties[0], difficulties[-1]]

    facts = {
        "BY_SIZE": {f"{w}x{h}": ends(offered(w, h)) for w, h in product(SIDES, SIDES)},
        "WITHOUT_NUMBERS": ends(WITHOUT_NUMBERS),
        "LEAST_WITH": {
            technique: least_with(technique) for technique in TECHNIQUES if technique != TOO_RARE
        },
    }
    return "".join(f"export const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())


def collection_listing() -> str:
    facts = ("id", "name", "difficulty", "theme", "symmetry", "technique")
    needs = techniques_needed()
    boards = [
        {fact: getattr(chart, fact) for fact in facts}
        | {"side": chart.puzzle.width, "techniques": needs[chart.id]}
        for chart in collection()
    ]
    return json.dumps(boards, ensure_ascii=False, separators=(",", ":"))
