"""Each technique, as a picture before and a picture after the coach's first use of it."""

import pytest

from castlewall.coach import TECHNIQUES, Sheet
from castlewall.coach.catalogue import rank, technique_of
from castlewall.coach.folding import Fold
from castlewall.coach.narration import narrate
from castlewall.coach.reasoning import reason
from castlewall.deadline import NEVER
from tests.coach.audit import answers_with, facts, is_forced
from tests.support.pictures import picture

CASES = [
    (
        "loose-end",
        "The loose end at row 1, column 1 has only one way to go",
        """
        .---.   .  ::  .---.   .
                   =>  |
        .   .   .  ::  .---.   .
        """,
    ),
    (
        "two-or-none",
        "The cell at row 1, column 2 has its two segments",
        """
        .---.---.  ::  .---.---.
                   =>      x
        .   .   .  ::  .   .   .
        """,
    ),
    (
        "two-or-none",
        "The cell at row 1, column 1 is a dead end",
        """
        .   G   .   .  ::  .   G   .   .
                       ::  x
        .   .   .   .  =>  .   .   .   .
                       ::
        .   .   .   G  ::  .   .   .   G
        """,
    ),
    (
        "sides-differ",
        "between an inside corner and an outside one",
        """
        .   .   .   .  ::  .   .---.   .
              i        ::        i
        .   .   .   .  =>  .   .   .   .
                       ::
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    (
        "corner-sides",
        "only a wall changes the side",
        """
        .   .---.   .  ::  .   .---.   .
                       ::        i
        .   .   .   .  =>  .   .   .   .
                       ::
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    (
        "ray-no-slack",
        "The 2 at row 2, column 1 needs 2 segments. Its ray has room for just that many",
        """
        .   .   .   .  ::  .   .   .   .
                       ::
        G2> .   .   .  =>  G2> .---.---.
                       ::
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    (
        "ray-full",
        "The 1 at row 1, column 1 already has its segment",
        """
        G1> .   .---.   .   .  ::  G1> . x .---. x . x .
                               ::
        .   .   .   .   .   .  =>  .   .   .   .   .   .
                               ::
        .   .   .   .   .   .  ::  .   .   .   .   .   .
        """,
    ),
    (
        "sides-agree",
        "between two outside corners",
        """
        .   .   .   .  ::  .   . x .   .
              o        ::        o
        .   .   .   .  =>  .   .   .   .
                       ::
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    (
        "cut-off",
        "The inside is all one piece, and the marked corners have no way to join it",
        """
        .   .   .   .  ::  .   .   .   .
          i   o        ::    i   o   o
        .   .   .   .  =>  .   .   .   .
              o        ::        o   o
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    (
        "early-loop",
        "would close the loop too early and leave out other wall, such as the link",
        """
        .---.   .   .---.  ::  .---.   .   .---.
        |   |              ::  |   |
        .   .   .   .   .  =>  . x .   .   .   .
                           ::
        .   .   .   .   .  ::  .   .   .   .   .
                           ::
        .   .   .   .   .  ::  .   .   .   .   .
        """,
    ),
    (
        "bottleneck",
        "can join the rest only through the 3 marked corners",
        """
        .   .   .   .   .   .  ::  .   .   .   .   .   .
          i               i    ::    i   i   i   i   i
        .   .   .   .   .   .  =>  .   .   .   .   .   .
                  o            ::            o
        .   .   .   .   .   .  ::  .   .   .   .   .   .
        """,
    ),
    (
        "two-arrows",
        "between the two clues the wall has exactly 2 – 1 = 1 segment",
        """
        .   .   .   .   .   .   .   .  ::  .   .   .   .   .   .   .   .
                                       ::
        G2> .   .   G1> .   .   .   .  =>  G2> .---.   G1> .   .   .   .
                                       ::
        .   .   .   .   .   .   .   .  ::  .   .   .   .   .   .   .   .
        """,
    ),
    (
        "two-arrows",
        "the rest of the first ray has 1 more segment than the rest of the second",
        """
        .   .   .   .   .   .   .   .  ::  .   .   .   .   .   .   .   .
                                       ::
        G2> .   .   .   .   G1< .   .  =>  G2> .   .   .   .   G1< .---.
                                       ::
        .   .   .   .   .   .   .   .  ::  .   .   .   .   .   .   .   .
        """,
    ),
    (
        "ray-most",
        "The loose end at row 2, column 3 cannot go both ways. That leaves room for at most 2",
        """
        .   .   .   .   .  ::  .   .   .   .   .
                |          ::          |
        G2> .   .   .   .  =>  G2> .   .   .---.
                           ::
        .   .   .   .   .  ::  .   .   .   .   .
                           ::
        .   .   .   .   .  ::  .   .   .   .   .
        """,
    ),
    (
        "ray-least",
        "row 1, column 3 must turn along the ray. That alone makes 1",
        """
        G1> .   .   .   .   .  ::  G1> .   .   . x . x .
                |              ::          |
        .   .   .   .   .   .  =>  .   .   .   .   .   .
                               ::
        .   .   .   .   .   .  ::  .   .   .   .   .   .
        """,
    ),
    (
        "ray-stretches",
        "The wall cannot turn at row 1, column 3",
        """
        G1> .   .   .   .   .  ::  G1> . x . x .   .   .
                x              ::          x
        .   .   .   .   .   .  =>  .   .   .   .   .   .
                               ::
        .   .   .   .   .   .  ::  .   .   .   .   .   .
        """,
    ),
    (
        "crossing-arrows",
        "cross at row 3, column 3 and can each leave only one link empty",
        """
        .   .   G2v .   .  ::  .   .   G2v .   .
                           ::
        .   .   .   .   .  ::  .   .   .   .   .
                           ::
        G2> .   .   .   .  =>  G2> .   .   .---.
                           ::
        .   .   .   .   .  ::  .   .   .   .   .
                           ::          |
        .   .   .   .   .  ::  .   .   .   .   .
        """,
    ),
    (
        "even-crossings",
        "The dashed one has 1 crossing so far and one place left open",
        """
        .   .   .   .   .  ::  .   .   .   .   .
            x   x          ::      x   x
        .---.   . x .   .  ::  .---.   . x .   .
                           =>
        . x .   .   .   .  ::  . x .   .---.   .
            x   x          ::      x   x
        .   .   .   .   .  ::  .   .   .   .   .
        """,
    ),
    (
        "even-crossings",
        "all start and end outside, so the wall crosses them an even number of times",
        """
        G2> .   .   .   .  ::  G2> .   .   .   .
                           ::
        G1> .   .   .   .  ::  G1> .   .   .   .
                           ::
        G1> .   .   .   .  =>  G1> .   .   .   .
                           ::
        G1> .   .   .   .  ::  G1> .   .   .   .
                           ::
        G   G   G   .   .  ::  G   G   G   .---.
        """,
    ),
    (
        "wide-bottleneck",
        "No wall can come between those. So the 2 marked corners are inside",
        """
        .   .   .   .   .   .  ::  .   .   .   .   .   .
          i               i    ::    i       i       i
        .   .   . x .   .   .  =>  .   .   . x .   .   .
                               ::            i
        .   .   .   .   .   .  ::  .   .   .   .   .   .
        """,
    ),
    (
        "gate",
        "needs that opening to reach the rest of the inside",
        """
        .   .   .   .   .   .  ::  .   .   .   .   .   .
              i       o        ::        i       o
        .   .   .   .   .   .  ::  .   .   .   .   .   .
                      o        ::                o
        B3> .   .   .   .   .  =>  B3> .   .   .---.---.
                               ::
        .   .   .   .   .   .  ::  .   .   .   .   .   .
                  i            ::            i
        .   .   .   .   .   .  ::  .   .   .   .   .   .
        """,
    ),
    (
        "whole-board",
        "add up to 36 segments",
        """
        G5> .---.---.---.---.---.   ::  G5> .---.---.---.---.---.
            |               x   |   ::      |               x   |
        B4> .   .   .   .   .   .   ::  B4> .   .   .   .---.---.
                            x       ::                      x
        B4> .   .   .   .   .   .   ::  B4> .   .   .   .---.---.
                            x       ::                      x
        B3> .   .   .   .   .   .   =>  B3> .   .   .   .---.---.
                            x       ::                      x
        B2> .   .   .   .   .   .   ::  B2> .   .   .   .---.---.
                            x       ::      |               x
        B4> .   .   .   .   .   .   ::  B4> .---.   .   .---.---.
                                    ::
        .   B4^ B2^ B3^ B2^ B0< B3^ ::  .   B4^ B2^ B3^ B2^ B0< B3^
        """,
    ),
    (
        "ray-bottleneck",
        "The inside can reach the shaded corners only through the top left corner of row 7",
        """
        .   .---.---.---.---.---.   ::  .   .---.---.---.---.---.
          o | i                 |   ::    o | i                 |
        .   .---.   .   W3v W1v .   ::  .   .---.   .   W3v W1v .
                |               |   ::          |               |
        .---.---.   W2< .   .---.   ::  .---.---.   W2< .   .---.
        |                           ::  |
        .   W1^ .   .   .   .   B2^ =>  .   W1^ .   .   .   .   B2^
        |                           ::  |
        .---. x .   W1< .   .   B2^ ::  .---. x .   W1< .   .   B2^
            |                 o     ::      |                 o
        B3> .---.---.   .   .   .   ::  B3> .---.---.   .   .   .
                                    ::                    i
        .   .   G2> .   .   .   .   ::  .   .   G2> .   .   .   .
        """,
    ),
    (
        "ray-split",
        "That would cut the shaded part off from the rest of the inside",
        """
        B2> .---.   .   .   .   ::  B2> .---.   .   .   .
          o | i                 ::    o | i
        B3> .   .   .   .   .   ::  B3> .   .   .---.   .
                  i   i     |   ::            i   i     |
        .   .   .   W1< W1< .   ::  .   .   .   W1< W1< .
                            |   =>                      |
        .   .   .   .   .   .   ::  .   .   .   .   .   .
            |               |   ::      |               |
        .   .   . x .   W1< .   ::  .   .   . x .   W1< .
                |           |   ::          |           |
        B3> B3^ .---.---.---.   ::  B3> B3^ .---.---.---.
        """,
    ),
    (
        "either-way",
        "where wall needs it on one hand",
        """
        .   .   .   .   .   .   G2< ::  .   .   .   .   .   .   G2<
                                    ::
        .   .   .   .   .   .   G2< ::  .   .   .   .   .   .   G2<
                                    ::
        .---.---.   .   .   G3< .   ::  .---.---.   .   .   G3< .
                                    ::
        .   .   .   .   .   .   .   =>  .   .   .   .   .   .   .
                                    ::            i
        B0> G0^ .   .   B2^ .   .   ::  B0> G0^ .   .   B2^ .   .
                                    ::
        B2> .   .   .   .   .   .   ::  B2> .   .   .   .   .   .
                                    ::
        B4> .   .---.   .   .   .   ::  B4> .   .---.   .   .   .
        """,
    ),
    (
        "ray-sides",
        "That leaves 2 ways to lay the wall",
        """
        .---.---.---.   B3< .   B3v ::  .---.---.---.   B3< .   B3v
        |           |               ::  |           |
        .---.   W1< .   .---.---.   ::  .---.   W1< .   .---.---.
            |                   |   ::      |                   |
        .---.   W1< .   .   W1v .   ::  .---.   W1< .   .   W1v .
        |                       |   ::  |                       |
        .   .   .   .   .   W3< .   =>  .---.---.   .   .   W3< .
                                |   ::                          |
        .   .   .   .   W2< .---.   ::  .   .   .   .   W2< .---.
                            |       ::                      |
        .   .   .   .   .---.   B3< ::  .   .   .   .   .---.   B3<
        |               |           ::  |               |
        .---.---.---.---.   .   B4< ::  .---.---.---.---.   .   B4<
        """,
    ),
    (
        "odd-or-even",
        "The lit arrows still need 4 segments between them",
        """
        .   B4> .---.---.---.---.   ::  .   B4> .---.---.---.---.
                |               |   ::          |               |
        .   .---.   W1v .---.---.   ::  .   .---.   W1v .---.---.
                        |           ::                  |
        .   .   W1^ .   .   B1< .   ::  .   .   W1^ .   .   B1< .
                                    ::
        .   .   .   .   .---.   B3< =>  .   .---.   .   .---.   B3<
                            |       ::                      |
        .   .   .   .   W1> .---.   ::  .   .   .   .   W1> .---.
                |               |   ::          |               |
        .   B2^ .   W1> .   .---.   ::  .   B2^ .   W1> .   .---.
                |           |       ::          |           |
        B2^ .   .---.---.---.   B3< ::  B2^ .   .---.---.---.   B3<
        """,
    ),
    (
        "side-by-side",
        "run side by side",
        """
        B3v .---.---.   G3v B2v ::  B3v .---.---.   G3v B2v
            |       |           ::      |       |
        .   .   W1v .   .   .   ::  .   .   W1v .   .   .
                                ::                  |   |
        .   .   G1v .   .   .   ::  .   .   G1v .   .   .
                                =>                      |
        .   .   .   .   .   .   ::  .   .   .   .   .   .
                |               ::          |           x
        .   .   .   .   .   .   ::  .   .   .   .   .   .
        |               |       ::  |               |
        .---.---.---.---.   B4< ::  .---.---.---.---.   B4<
        """,
    ),
]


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


@pytest.mark.parametrize(("technique", "words", "pictures"), CASES, ids=[case[0] for case in CASES])
def test_a_technique_does_what_its_picture_shows(technique, words, pictures):
    before, after = side_by_side(pictures)
    step = first_use(technique, before)
    assert step.rule == technique
    assert facts(before) | facts(step.conclusion) == facts(after)
    assert words in step.text
    assert is_forced(before.puzzle, step)
    assert any(answers_with(before.puzzle, facts(after))), "anything follows from a broken picture"


def test_every_named_technique_has_a_picture():
    named = {one.id for one in TECHNIQUES.values() if not one.supposes}
    assert {case[0] for case in CASES} >= named
