"""One puzzle, or one answer, in its share of a page."""

from functools import partial

from castlewall.coach import technique_of
from castlewall.pictures.board import board
from castlewall.pictures.print.contents import BookEntry
from castlewall.pictures.print.drawings import TOWERS_WIDTH, towers
from castlewall.pictures.print.pdf import BOLD, REGULAR, SOFT, Box, PdfWriter, TextStyle
from castlewall.pictures.print.qr import code_for
from castlewall.puzzle import Puzzle
from castlewall.words import Message, message

_NUMBER = TextStyle(8.4, BOLD)
_TITLE = TextStyle(3.8, BOLD)
_SMALL = TextStyle(2.9, REGULAR, SOFT)

_HEAD, _ANSWER_HEAD = 11, 6  # millimetres above a board
_CLEAR = 4  # round a QR code
_NARROWEST = 58  # a heading needs, however narrow its board
_LARGEST_CELL, _LARGEST_ANSWER_CELL = 20, 9


def puzzle_cell(puzzle: Puzzle, slot: Box) -> float:
    """The most that a cell can measure in this slot."""
    return _cell(puzzle, slot.width, slot.height - _HEAD)


def puzzle_slot(writer: PdfWriter, slot: Box, number: int, entry: BookEntry) -> None:
    puzzle = entry.puzzle
    width, height = slot.width, slot.height - _HEAD
    code = code_for(entry.links, min(width, height) * 0.4)
    if entry.links and not code:
        writer.notes.append(
            message(
                "Puzzle {number} has no QR code: its link is too long for its space.", number=number
            )
        )
    room = code.side + _CLEAR if code else 0
    beside, below = _cell(puzzle, width - room, height), _cell(puzzle, width, height - room)
    cell = min(max(beside, below), _LARGEST_CELL)
    across, down, top = puzzle.width * cell, puzzle.height * cell, slot.top + _HEAD
    whole = max(across + (room if beside > below else 0), _NARROWEST)
    left = slot.middle - whole / 2
    _heading(writer, Box(left, slot.top, max(across, _NARROWEST), _HEAD), number, entry)
    writer.draw(board(puzzle, writer.style), left, top, cell)
    if code and beside > below:
        code.draw(writer, left + across + _CLEAR, top + max(0, down - code.side))
    elif code:
        code.draw(writer, left + whole - code.side, top + down + _CLEAR)
        x, baseline = left + whole - room, top + down + room
        writer.write(message("Scan to play"), x, baseline, _SMALL, "right")


def _cell(puzzle: Puzzle, width: float, height: float) -> float:
    return min(width / puzzle.width, height / puzzle.height)


def _heading(writer: PdfWriter, head: Box, number: int, entry: BookEntry) -> None:
    upper, lower, puzzle = head.top + 4, head.top + 8, entry.puzzle
    title = writer.printable(puzzle.title, partial(_lacking_in_title, number))
    author = writer.printable(puzzle.author, partial(_lacking_in_author, number))
    writer.write(str(number), head.left, lower, _NUMBER)
    left = head.left + _NUMBER.width(str(number)) + 2.5
    note, marks = entry.remark or message("Not rated"), 0.0
    if entry.rating:
        note = message("Difficulty {difficulty} of 10", difficulty=entry.rating.difficulty)
        marks = TOWERS_WIDTH * 1.7
        writer.draw(towers(entry.rating.difficulty), head.right - marks, upper - 2.4, 1.7)
    writer.write(note, head.right, lower, _SMALL, "right")
    size = f"{puzzle.width} × {puzzle.height}"
    _fit(writer, title or "Castle Wall", left, upper, head.right - marks - 2 - left, _TITLE)
    byline = str(message("by {author}", author=author)) if author else size
    _fit(writer, byline, left, lower, head.right - _SMALL.width(note) - 2 - left, _SMALL)


def _lacking_in_title(number: int, signs: str) -> Message:
    return message(
        "The font lacks {signs} in the title of puzzle {number}; '?' is printed instead.",
        signs=signs,
        number=number,
    )


def _lacking_in_author(number: int, signs: str) -> Message:
    return message(
        "The font lacks {signs} in the author of puzzle {number}; '?' is printed instead.",
        signs=signs,
        number=number,
    )


def _fit(
    writer: PdfWriter, text: str, left: float, baseline: float, width: float, style: TextStyle
) -> None:
    """Set a line smaller if it is too long, and only then cut it."""
    size = min(style.size, max(2.3, 0.99 * style.size * width / (style.width(text) or 1)))
    style = TextStyle(size, style.weight, style.colour)
    if (shown := style.shorten(text, width)) != text:
        writer.notes.append(
            message("{text} is too long for its heading, and is shortened.", text=repr(text[:60]))
        )
    writer.write(shown, left, baseline, style)


def answer_cell(puzzle: Puzzle, slot: Box) -> float:
    return min(_cell(puzzle, slot.width, slot.height - _ANSWER_HEAD), _LARGEST_ANSWER_CELL)


def _techniques(entry: BookEntry, width: float) -> str:
    """The hardest that the coach uses, as many as fit. By the puzzle they would be a hint."""
    names = (
        [str(technique_of(rule).name) for rule in entry.rating.techniques] if entry.rating else []
    )
    while names[1:] and _SMALL.width(" · ".join(names)) > width:
        names.pop()
    return _SMALL.shorten(" · ".join(names), width)


def answer_slot(writer: PdfWriter, slot: Box, number: int, entry: BookEntry) -> None:
    cell = answer_cell(entry.puzzle, slot)
    across = entry.puzzle.width * cell
    left, baseline = slot.middle - max(across, 40) / 2, slot.top + 4
    writer.write(str(number), left, baseline, TextStyle(4.6, BOLD))
    right = 2 * slot.middle - left
    note = entry.remark or _techniques(entry, right - left - 3 * len(str(number)) - 2)
    writer.write(note, right, baseline, _SMALL, "right")
    assert entry.solution
    shapes = board(entry.puzzle, writer.style, entry.solution)
    writer.draw(shapes, left, slot.top + _ANSWER_HEAD, cell)
