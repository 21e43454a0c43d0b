"""The lessons as files of the client, so that reading them needs no engine."""

from castlewall import coach, words
from castlewall.coach.catalogue import SEARCH
from castlewall.service.operations.drill import DrillPage
from castlewall.service.writing import write_json
from castlewall.teaching.lessons import lesson, watched


def lesson_files(language: str) -> dict[str, str]:
    """By path from the client's folder. Many pages need the names, and few the boards."""
    with words.language(language):
        techniques = [
            {"id": rule, "tier": technique.tier, **coach.WORDS[rule]._asdict()}
            for rule, technique in (coach.TECHNIQUES | {SEARCH.id: SEARCH}).items()
        ]
        boards = {
            "lessons": {rule: DrillPage.of(rule, lesson(rule)) for rule in coach.TECHNIQUES},
            "watch": {"puzzle": watched(), "steps": coach.explain(watched()).steps},
        }
        return {
            f"lessons/{language}.techniques.json": write_json(techniques),
            f"lessons/{language}.lessons.json": write_json(boards),
        }
