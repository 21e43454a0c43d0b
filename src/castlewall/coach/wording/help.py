"""The sentences of nudges, and of the reason for one link."""

from collections.abc import Sequence

from castlewall.coach.technique import Technique
from castlewall.coach.wording import names
from castlewall.logic import Grid, Places
from castlewall.puzzle import Cell, Puzzle, place
from castlewall.words import Message, message, plural

FINISHED = message("The wall is finished: there is nothing left to draw.")
STUCK = message("All is right so far, but the coach finds no next step in time.")


def which_technique(technique: Technique, idea: Message) -> Message:
    return message("{name}. {idea}", name=technique.name, idea=idea)


def look_at(puzzle: Puzzle, clues: Sequence[Cell]) -> Message:
    if len(clues) == 1:
        return message("Look at the {number} at {place}.", **names.arrow(puzzle, clues[0]))
    if len(clues) == 2:
        return message(
            "Look at the {number} at {place} and the {other} at {other_place}.",
            **names.arrows(puzzle, *clues),
        )
    return plural("Look at the lit arrow.", "Look at the {count} lit arrows.", len(clues))


def look_among(area: Sequence[Cell]) -> Message:
    return message(
        "Look among the lit cells, in rows {top} to {bottom} and columns {left} to {right}.",
        **_extent(area),
    )


def look_again(area: Sequence[Cell]) -> Message:
    return message(
        "Something is wrong. Look again among the lit cells, in rows {top} to {bottom} and "
        "columns {left} to {right}.",
        **_extent(area),
    )


def _extent(area: Sequence[Cell]) -> dict[str, int]:
    (top, left), (bottom, right) = area[0], area[-1]
    return {"top": top + 1, "bottom": bottom + 1, "left": left + 1, "right": right + 1}


def wrong_wall(grid: Grid, link: Places) -> Message:
    return message("The wall on {link} is wrong.", link=names.spot(grid, link))


def wrong_gap(grid: Grid, link: Places) -> Message:
    return message("The cross on {link} is wrong.", link=names.spot(grid, link))


def wrong_cross(cell: Cell) -> Message:
    return message("The cross at {place} is wrong: wall goes there.", place=place(cell))


def wrong_side(grid: Grid, corner: Places, inside: bool) -> Message:
    if inside:
        return message("{corner} is not inside.", corner=names.opening_spot(grid, corner))
    return message("{corner} is not outside.", corner=names.opening_spot(grid, corner))


def into_clue(grid: Grid, link: Places) -> Message:
    return message(
        "{link} is empty: the wall never enters a clue.", link=names.opening_spot(grid, link)
    )


def no_reason(grid: Grid, link: Places, wall: bool) -> Message:
    one = names.opening_spot(grid, link)
    if wall:
        return message(
            "{link} is wall in the answer, but the coach finds no reason in time.", link=one
        )
    return message(
        "{link} is empty in the answer, but the coach finds no reason in time.", link=one
    )


def long_reason(grid: Grid, link: Places, wall: bool, steps: int, technique: Technique) -> Message:
    one = names.opening_spot(grid, link)
    return names.sentences(
        message("{link} is wall.", link=one) if wall else message("{link} is empty.", link=one),
        plural(
            "It takes {count} step to see, and the key is “{technique}”.",
            "It takes {count} steps to see, and the key is “{technique}”.",
            steps,
            technique=technique.name,
        ),
    )
