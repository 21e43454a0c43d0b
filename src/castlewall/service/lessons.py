"""The lessons as files of the client, so that reading them needs no engine.

Many pages need the names, and few the boards. Both are in the current language.
"""

from castlewall import coach
from castlewall.coach.catalogue import EVERY
from castlewall.service.operations.drill import DrillPage
from castlewall.teaching.lessons import lesson, watched


def techniques() -> list[dict[str, object]]:
    facts = ("id", "tier", "effort", "name", "idea")
    return [{fact: getattr(one, fact) for fact in facts} for one in EVERY]


def boards() -> dict[str, object]:
    return {
        "lessons": {rule: DrillPage.of(rule, lesson(rule)) for rule in coach.TECHNIQUES},
        "texts": {rule: one.lesson for rule, one in coach.TECHNIQUES.items()},
        "watch": {"puzzle": watched(), "steps": coach.explain(watched()).steps},
    }
