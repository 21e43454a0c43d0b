"""The lessons as files of the client, so that reading them needs no engine.

Many pages need the names, and few the boards. Both are in the current language.
"""

from castlewall import coach
from castlewall.coach.catalogue import SEARCH
from castlewall.service.operations.drill import DrillPage
from castlewall.teaching.lessons import lesson, watched


def techniques() -> list[dict[str, object]]:
    return [
        {"id": rule, "tier": technique.tier, **coach.WORDS[rule]._asdict()}
        for rule, technique in (coach.TECHNIQUES | {SEARCH.id: SEARCH}).items()
    ]


def boards() -> dict[str, object]:
    return {
        "lessons": {rule: DrillPage.of(rule, lesson(rule)) for rule in coach.TECHNIQUES},
        "watch": {"puzzle": watched(), "steps": coach.explain(watched()).steps},
    }
