"""The cover and the page of rules."""

from dataclasses import replace

from castlewall.pictures.board import WHITE, board, centre, clue_shapes
from castlewall.pictures.print.drawings import CASTLE, EXAMPLE
from castlewall.pictures.print.pdf import BOLD, INK, REGULAR, SOFT, Box, PdfWriter, TextStyle
from castlewall.pictures.shapes import Strokes
from castlewall.puzzle import Arrow, Clue, Colour, Direction
from castlewall.words import Message, message

_BODY = TextStyle(3.9)
_HEADING = TextStyle(4.8, BOLD)
_CAPTION = TextStyle(3.2, REGULAR, SOFT)

HOW_TO_PLAY = message("How to play")
_GOAL = message(
    "Build one closed wall through the centres of the cells, going across and down. It never"
    " branches, crosses itself or enters a clue, and it need not visit every empty cell."
)
_CLUES = (
    (Clue(Colour.WHITE), message("A white clue ends up inside the wall.")),
    (Clue(Colour.BLACK), message("A black clue ends up outside the wall.")),
    (Clue(Colour.GREY), message("A grey clue may be on either side.")),
    (
        Clue(Colour.WHITE, Arrow(Direction.RIGHT, 2)),
        message(
            "A number counts the links of wall, from one cell to the next, that run along its arrow"
            " all the way to the edge of the board, beyond other clues too. Wall that only crosses"
            " the arrow’s path does not count."
        ),
    ),
)
_DIFFICULTY = message(
    "Each puzzle has a difficulty from 1 to 10. A program works it out from the techniques that its"
    " own solve needs, and from how hard each step is to find. It is not measured on people."
    " The hardest of those techniques are named over the puzzle’s answer."
)


def cover(writer: PdfWriter, page: Box, title: str, subtitle: Message) -> None:
    sizes = [TextStyle(size, BOLD) for size in (22, 18, 14, 11, 8)]
    fitting = (
        s
        for s in sizes
        if len(lines := s.wrap(title, page.width)) * s.size <= 45
        and max(map(s.width, lines)) <= page.width
    )
    style = next(fitting, sizes[-1])
    lines = style.wrap(title, page.width)[:6]
    foot = page.top + page.height * 0.24
    for number, line in enumerate(lines, 1):
        baseline = foot - (len(lines) - number) * style.size * 1.15
        writer.write(style.shorten(line, page.width), page.middle, baseline, style, "centre")
    writer.write(subtitle, page.middle, foot + 15, TextStyle(6, REGULAR, SOFT), "centre")
    cell = 10.5
    left = page.middle - CASTLE.puzzle.width * cell / 2
    writer.draw(board(CASTLE.puzzle, writer.style, CASTLE), left, foot + 32, cell)
    motto = message("One wall. White inside, black outside.")
    writer.write(
        motto, page.middle, foot + 48 + CASTLE.puzzle.height * cell, TextStyle(4.6), "centre"
    )


def rules(writer: PdfWriter, page: Box, ink_saving: bool, codes: bool) -> None:
    writer.write(HOW_TO_PLAY, page.left, page.top + 10, TextStyle(10, BOLD))
    y = writer.paragraph(_GOAL, page.left, page.top + 17, page.width, replace(_BODY, size=4.3)) + 5
    for clue, text in _CLUES:
        writer.draw(clue_shapes((0, 0), clue, writer.style), page.left, y, 10)
        top = y + 2.3 if len(_BODY.wrap(text, page.width - 15)) == 1 else y - 0.4
        y = max(y + 10, writer.paragraph(text, page.left + 15, top, page.width - 15, _BODY)) + 2
    y = _example(writer, page, y + 10)
    writer.write(message("Difficulty"), page.left, y + 12, _HEADING)
    writer.paragraph(_DIFFICULTY, page.left, y + 16, page.width, _BODY)
    footnotes = {
        message("To save ink, black clues are printed dark grey, and grey clues pale."): ink_saving,
        message("Scan the code by a puzzle to play it on a screen."): codes,
        message("Castle Wall was invented by Palmer Mebane in 2009."): True,
    }
    lines = [
        line
        for text in filter(footnotes.get, footnotes)
        for line in _CAPTION.wrap(text, page.width)
    ]
    for number, line in enumerate(lines, 1):
        writer.write(line, page.left, page.bottom - 5 * (len(lines) - number), _CAPTION)


def _example(writer: PdfWriter, page: Box, baseline: float) -> float:
    writer.write(message("An example"), page.left, baseline, _HEADING)
    top, cell, puzzle = baseline + 6, 11, EXAMPLE.puzzle
    side = puzzle.width * cell
    second = page.left + side + 8
    writer.draw(board(puzzle, writer.style), page.left, top, cell)
    counted = EXAMPLE.links.intersection(puzzle.ray((1, 0), Direction.RIGHT))
    steps = tuple((centre(a), centre(b)) for a, b in sorted(counted))
    marks = Strokes(steps, INK, 0.26, rounded=True), Strokes(steps, WHITE, 0.15, rounded=True)
    writer.draw([*board(puzzle, writer.style, EXAMPLE), *marks], second, top, cell)
    writer.write(message("The puzzle"), page.left, top + side + 5, _CAPTION)
    writer.write(message("Its answer"), second, top + side + 5, _CAPTION)
    text = message(
        "The black 2 looks along its row and sees two links of wall, drawn hollow here. The wall"
        " right beside it only crosses that row, and does not count."
    )
    left = second + side + 8
    y = writer.paragraph(text, left, top - 1, page.right - left, _BODY)
    hint = message("To begin, look for a 0, a large number, or white and black close together.")
    writer.paragraph(hint, left, y + 3, page.right - left, _BODY)
    return top + side + 5
