"""An answer in rows, where each cell names the ways by which the wall leaves it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from castlewall.errors import PuzzleError
from castlewall.formats.document import Document, quoted
from castlewall.formats.grids.cells import GM_PUZZLES, JANKO, Rows, Vocabulary, filled
from castlewall.puzzle import Cell, Link, Puzzle, place, size_text
from castlewall.rules import breaches, links_on
from castlewall.words import message, plural

BOTH_WAYS = re.compile(r"([nswe])(?!\1)[nswe]")
ONWARD = re.compile(r"[udlr.]+")


def read_both_ways(puzzle: Puzzle, rows: Rows) -> frozenset[Link]:
    """Cells such as `se` and `ns`."""
    _check_shape(puzzle, rows)
    for cell, word in filled(rows, JANKO.empty):
        if not BOTH_WAYS.fullmatch(word):
            raise PuzzleError(
                message(
                    "{text} at {place} of the answer is not two of n, e, s and w",
                    text=quoted(word),
                    place=place(cell),
                )
            )
    steps = set(_steps(rows, JANKO))
    walls = links_on(puzzle, steps)
    if one_sided := sorted({(b, a) for a, b in steps} - steps):
        here, there = map(place, one_sided[0])
        raise PuzzleError(
            message(
                "the wall leaves {there} for {here}, which does not show it", there=there, here=here
            )
        )
    return walls


def read_onward(puzzle: Puzzle, rows: Rows) -> frozenset[Link]:
    """Rows such as `rrd.`, with a letter for the way that the wall goes on from each cell."""
    letters = [list(row[0]) for row in rows]
    _check_shape(puzzle, letters)
    return links_on(puzzle, _steps(letters, GM_PUZZLES))


def with_published(
    document: Document, rows: Rows, read: Callable[[Puzzle, Rows], frozenset[Link]]
) -> Document:
    """With the answer that its publisher printed. The puzzle is sound even if that is not."""
    try:
        answer = read(document.puzzle, rows) if rows else frozenset()
    except PuzzleError as error:
        note = message("The puzzle's own answer is left out: {cause}.", cause=error.args[0])
        return replace(document, notes=(*document.notes, note))
    # Penpa+ garbles numbers above 9 when it writes for GM Puzzles, and only this shows it.
    notes = [
        message("The puzzle's own answer does not fit it. {mistake}", mistake=breach.message)
        for breach in (breaches(document.puzzle, answer)[:1] if answer else ())
    ]
    return replace(document, answer=answer, notes=(*document.notes, *notes))


def check_fit(puzzle: Puzzle, width: int, height: int) -> None:
    if (width, height) != (puzzle.width, puzzle.height):
        raise PuzzleError(
            message(
                "the answer is {answer}, and its puzzle {puzzle}",
                answer=size_text(width, height),
                puzzle=size_text(puzzle.width, puzzle.height),
            )
        )


def _check_shape(puzzle: Puzzle, rows: Rows) -> None:
    for number, row in enumerate(rows[: puzzle.height], 1):
        if len(row) != puzzle.width:
            raise PuzzleError(
                plural(
                    "row {row} of the answer has {count} cell, not {width}",
                    "row {row} of the answer has {count} cells, not {width}",
                    len(row),
                    row=number,
                    width=puzzle.width,
                )
            )
    if len(rows) != puzzle.height:
        raise PuzzleError(
            plural(
                "the answer has {count} row, not {height}",
                "the answer has {count} rows, not {height}",
                len(rows),
                height=puzzle.height,
            )
        )


def _steps(rows: Rows, vocabulary: Vocabulary) -> Iterable[tuple[Cell, Cell]]:
    for (row, column), word in filled(rows, vocabulary.empty):
        for down, right in (vocabulary.ways[letter].step for letter in word):
            yield (row, column), (row + down, column + right)
