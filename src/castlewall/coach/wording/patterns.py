"""The sentences for the techniques beyond the ladder's own rules."""

from typing import assert_never

from castlewall.coach.evidence import (
    Count,
    Passage,
    Pocket,
    Ring,
    Split,
    StraightLines,
    Strand,
    Turn,
    WholeBoard,
)
from castlewall.coach.finding import Finding
from castlewall.coach.wording import names
from castlewall.coach.wording.counts import of_count
from castlewall.coach.wording.direct import needs
from castlewall.coach.wording.names import sentences
from castlewall.logic import Position
from castlewall.puzzle import place
from castlewall.words import Message, message, plural


def of_pattern(position: Position, found: Finding) -> Message:
    assert found.evidence
    so = names.so(position.grid, found.yes, found.no)
    match evidence := found.evidence:
        case Count():
            return sentences(*of_count(position, found, evidence), so)
        case Turn():
            return sentences(_turn(position, found, evidence), so)
        case Ring():
            return sentences(_ring(evidence), so)
        case StraightLines():
            return sentences(_ends(evidence), _crossings(position, found, evidence), so)
        case Strand():
            return _early_loop(position, found, evidence)
        case Passage():
            return _gate(position, found, evidence) if found.rays else _wide_bottleneck(evidence)
        case Pocket():
            return sentences(*of_pocket(position, found, evidence), so)
        case Split():
            return sentences(*of_split(position, found, evidence), so)
        case WholeBoard():
            return sentences(*_whole_board(found, evidence), so)
        case _:
            assert_never(evidence)


def _turn(position: Position, found: Finding, turn: Turn) -> Message:
    values = names.arrows(position.puzzle, *found.rays) | {"cell": place(found.cells[0])}
    if turn.spares_both:
        return message(
            "The rays of the {number} at {place} and the {other} at {other_place} cross at "
            "{cell} and can each leave only one link empty. Each needs a segment in that cell, "
            "so the wall turns there, which uses up both spare links.",
            **values,
        )
    return message(
        "The rays of the {number} at {place} and the {other} at {other_place} cross at {cell} "
        "and each need one more segment, which the first can only find there. The wall must turn "
        "in that cell, and that gives the second its segment too.",
        **values,
    )


def _ring(ring: Ring) -> Message:
    return sentences(
        message("The wall crosses any closed line an even number of times."),
        plural(
            "The dashed one has {count} crossing so far and one place left open.",
            "The dashed one has {count} crossings so far and one place left open.",
            ring.drawn,
        ),
    )


def _ends(lines: StraightLines) -> Message:
    inside = lines.ends_inside
    if lines.ends.bit_count() <= 2:
        return (
            message(
                "The dashed line starts and ends outside, so the wall crosses it an even number "
                "of times."
            ),
            message(
                "The dashed line starts inside and ends outside, so the wall crosses it an odd "
                "number of times."
            ),
            message(
                "The dashed line starts and ends inside, so the wall crosses it an even number of "
                "times."
            ),
        )[inside]
    if not inside:
        return message(
            "The dashed lines all start and end outside, so the wall crosses them an even number "
            "of times."
        )
    return sentences(
        plural(
            "The dashed lines have {count} end inside and the rest outside.",
            "The dashed lines have {count} ends inside and the rest outside.",
            inside,
        ),
        message("The wall must cross them an odd number of times.")
        if inside % 2
        else message("The wall must cross them an even number of times."),
    )


def _crossings(position: Position, found: Finding, lines: StraightLines) -> Message:
    drawn = plural(
        "{count} crossing is drawn already.", "{count} crossings are drawn already.", lines.drawn
    )
    if found.rays[1:]:
        due = plural(
            "The lit arrows still need {count} segment between them, and it will cross too.",
            "The lit arrows still need {count} segments between them, and each will cross too.",
            lines.due,
        )
    else:
        due = plural(
            "The {number} at {place} still needs {count} segment, and it will cross too.",
            "The {number} at {place} still needs {count} segments, and each will cross too.",
            lines.due,
            **names.arrow(position.puzzle, found.rays[0]),
        )
    left = message("That makes {total}, with one link undecided.", total=lines.drawn + lines.due)
    return sentences(drawn if lines.drawn else None, due, left)


def parity_sum(terms: str, odd: bool) -> Message:
    if odd:
        return message("{terms} must be odd", terms=terms)
    return message("{terms} must be even", terms=terms)


def _early_loop(position: Position, found: Finding, strand: Strand) -> Message:
    one, other = map(place, found.cells)
    left_out = names.spot(position.grid, found.premises & position.yes & ~strand.links)
    return sentences(
        message(
            "The loose ends at {one} and {other} belong to one piece of wall.", one=one, other=other
        ),
        message(
            "Joining them this way would close the loop too early and leave out other wall, "
            "such as {link}.",
            link=left_out,
        )
        if strand.by_corridor
        else message(
            "Joining them would close the loop too early and leave out other wall, such as {link}.",
            link=left_out,
        ),
    )


def _wide_bottleneck(passage: Passage) -> Message:
    if passage.inside:
        return message(
            "The shaded part of the inside can reach the rest of the inside only through one of "
            "the {corners} marked corners. No wall can come between those, so they are all inside.",
            corners=passage.doors.bit_count(),
        )
    return message(
        "The shaded part of the outside can reach the edge of the board only through one of the "
        "{corners} marked corners. No wall can come between those, so they are all outside.",
        corners=passage.doors.bit_count(),
    )


def _gate(position: Position, found: Finding, passage: Passage) -> Message:
    arrow = names.arrow(position.puzzle, found.rays[0])
    if passage.inside:
        return message(
            "The {number} at {place} can leave only one more link of its ray empty, and the "
            "shaded part of the inside needs that opening to reach the rest of the inside. So the "
            "rest of the ray is wall.",
            **arrow,
        )
    return message(
        "The {number} at {place} can leave only one more link of its ray empty, and the shaded "
        "part of the outside needs that opening to reach the edge of the board. So the rest of "
        "the ray is wall.",
        **arrow,
    )


def of_pocket(position: Position, found: Finding, pocket: Pocket) -> tuple[Message, Message]:
    arrow, door = (
        names.arrow(position.puzzle, found.rays[0]),
        names.spot(position.grid, found.places),
    )
    if pocket.inside:
        way_in = message(
            "The inside can reach the shaded corners only through {corner}. If that were outside, "
            "they would be too.",
            corner=door,
        )
    else:
        way_in = message(
            "The outside can reach the shaded corners only through {corner}. If that were inside, "
            "they would be too.",
            corner=door,
        )
    if pocket.too_little:
        return way_in, message(
            "No wall could run between them, and the {number} at {place} would have too little "
            "room.",
            **arrow,
        )
    return way_in, message(
        "Wall would have to run beside them, and the {number} at {place} would get too much.",
        **arrow,
    )


def of_split(position: Position, found: Finding, split: Split) -> tuple[Message, Message, Message]:
    link = names.spot(position.grid, found.places)
    return (
        needs(position, found.rays[0]),
        message("If {link} were wall, the rest of the ray would be empty.", link=link)
        if found.no
        else message("If {link} were empty, the rest of the ray would be wall.", link=link),
        message("That would cut the shaded part off from the rest of the inside.")
        if split.inside
        else message("That would seal the shaded part of the outside off from the edge."),
    )


def _whole_board(found: Finding, count: WholeBoard) -> tuple[Message, Message, Message]:
    total = count.numbers + count.drawn
    if count.drawn:
        links = message(
            "The lit numbers and the wall off their rays make {numbers} + {drawn} = {total} "
            "segments.",
            numbers=count.numbers,
            drawn=count.drawn,
            total=total,
        )
    else:
        links = message("The lit numbers add up to {total} segments.", total=total)
    if count.more == count.fewer:
        cells = message(
            "The wall has as many cells as segments, and just {total} cells are left for it.",
            total=total,
        )
    else:
        cells = message(
            "The wall visits the two colours of a chessboard by turns, and one colour has just "
            "{half} cells left for it.",
            half=count.fewer,
        )
    if found.cells:
        return links, cells, message("It needs each lit cell, and each has only two links left.")
    return links, cells, message("There is no room for any wall off those rays.")
