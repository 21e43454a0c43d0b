"""Each technique does what its pictures in techniques.toml show."""

import tomllib
from pathlib import Path

import pytest

from castlewall.coach import TECHNIQUES, Sheet
from castlewall.coach.catalogue import rank, technique_of
from castlewall.coach.folding import Fold
from castlewall.coach.narration import narrate
from castlewall.coach.reasoning import reason
from castlewall.deadline import NEVER
from tests.coach.audit import answers_with, facts, is_forced
from tests.support.pictures import picture

CASES = tomllib.loads(Path(__file__).with_name("techniques.toml").read_text("utf-8"))["case"]


def side_by_side(text):
    rows = [line.replace("=>", "::").split("::") for line in text.split("\n") if line.strip()]
    return [picture("\n".join(row[side] for row in rows)) for side in (0, 1)]


def first_use(technique, before):
    """The step made of the first run of the technique. Nothing harder may come before it."""
    marks = (before.walls, before.gaps, (), before.inside, before.outside)
    start = Sheet(*marks).position(before.puzzle)
    run = []
    for finding in reason(start.copy(), NEVER):
        if finding.kind != "clue-blocks" and technique_of(finding.kind).id == technique:
            run.append(finding)
            if finding.evidence or finding.chain:
                break
        elif run:
            break
        else:
            assert rank(finding.kind) <= max(rank(technique), rank("cut-off"))
            finding.write_on(start)
    (step,) = narrate(start, run, lambda findings: [Fold(list(findings))])
    return step


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["technique"])
def test_a_technique_does_what_its_picture_shows(case):
    technique, words, pictures = case["technique"], case["words"], case["pictures"]
    before, after = side_by_side(pictures)
    step = first_use(technique, before)
    assert step.rule == technique
    assert facts(before) | facts(step.conclusion) == facts(after)
    assert words in step.text
    assert is_forced(before.puzzle, step)
    assert any(answers_with(before.puzzle, facts(after))), "anything follows from a broken picture"


def test_every_named_technique_has_a_picture():
    named = {one.id for one in TECHNIQUES.values() if not one.supposes}
    assert {case["technique"] for case in CASES} >= named
