"""The sentences that end an explanation."""

from collections.abc import Sequence

from castlewall.coach.steps import Outcome, Step
from castlewall.coach.wording.names import sentences
from castlewall.logic import Position
from castlewall.words import Message, message, plural

_STOPPED = {
    Outcome.SEVERAL_ANSWERS: message(
        "This board has more than one answer, so the coach cannot finish it."
    ),
    Outcome.STUCK: message("The coach is stuck, even with one what-if inside another."),
    Outcome.OUT_OF_TIME: message("The coach ran out of time."),
}


def of_solve(outcome: Outcome, end: Position, steps: Sequence[Step]) -> Message:
    if outcome == Outcome.SOLVED:
        return _solved(steps)
    if outcome == Outcome.NO_ANSWER:
        return plural(
            "This board has no answer: its clues break a rule after {count} step.",
            "This board has no answer: its clues break a rule after {count} steps.",
            len(steps),
        )
    links = end.grid.links
    return sentences(
        _STOPPED[outcome],
        plural("It took {count} step.", "It took {count} steps.", len(steps)),
        plural(
            "It drew {count} link of wall.",
            "It drew {count} links of wall.",
            (end.yes & links).bit_count(),
        ),
        plural(
            "{count} link is still undecided.",
            "{count} links are still undecided.",
            (end.undecided & links).bit_count(),
        ),
    )


def _solved(steps: Sequence[Step]) -> Message:
    if searches := sum(step.rule == "search" for step in steps):
        return sentences(
            plural("Solved in {count} step.", "Solved in {count} steps.", len(steps)),
            plural(
                "{count} of them was found by a search, not by reasoning.",
                "{count} of them were found by a search, not by reasoning.",
                searches,
            ),
        )
    if not (chains := [step.chain_length for step in steps if step.chain]):
        return plural(
            "Solved in {count} step, with no what-if.",
            "Solved in {count} steps, with no what-if.",
            len(steps),
        )
    return sentences(
        plural("Solved in {count} step.", "Solved in {count} steps.", len(steps)),
        plural("{count} of them is a what-if.", "{count} of them are what-ifs.", len(chains)),
        plural(
            "The longest chain has {count} step.",
            "The longest chain has {count} steps.",
            max(chains),
        ),
    )
