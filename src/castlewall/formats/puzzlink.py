"""puzz.link URLs: `https://puzz.link/p?castle/W/H/BODY`."""

import re
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats.document import (
    VARIANT,
    Clues,
    Document,
    Written,
    left_out,
    quoted,
)
from castlewall.puzzle import Clue, Colour, Direction, Puzzle, check_size, place, size_text
from castlewall.words import message

COLOURS = (Colour.GREY, Colour.WHITE, Colour.BLACK)
DIRECTIONS = (None, Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)

MARK = re.compile(r"(?:^|[?&])castle(?:_edit|_play)?(?=/)|\?castle(?:_edit|_play)?$")
OTHER_GENRE = re.compile(r"(?:^|[?&])([a-z][\w-]{1,30})/(?:[^/]{1,20}/){0,2}\d+/\d+")

_PATH = re.compile(
    r"/(?P<variant>v:[^/]*/)?(?:[^/0-9][^/]*/)?"
    r"(?P<width>[0-9]{1,9})/(?P<height>[0-9]{1,9})(?:/(?P<body>.*))?"
)
_CLUE = re.compile(r"[0-2](?:[0-4][0-9a-fA-F.]|[5-9][0-9a-fA-F]{2}|-[0-4][0-9a-fA-F]{3})")
_START_OF_CLUE = re.compile(r"[0-2](?:[0-4]|[5-9][0-9a-fA-F]?|-(?:[0-4][0-9a-fA-F]{0,2})?)?")


def read(text: str) -> Document:
    address = unquote(text.split()[0])
    genre = MARK.search(address)
    if not (path := genre and _PATH.match(address, genre.end())):
        raise PuzzleError(
            message("the link is cut short or damaged: 'castle/' must be followed by its size")
        )
    board = read_body(int(path["width"]), int(path["height"]), path["body"] or "")
    return Document(board.puzzle, notes=(VARIANT,) * bool(path["variant"]) + board.notes)


def read_body(width: int, height: int, text: str) -> Document:
    """The board that a link's body spells. What follows the body in `text` is ignored."""
    check_size(width, height)
    body = re.split(r"[^A-Za-z0-9_.-]", text, maxsplit=1)[0]
    clues, notes, size = Clues(), [], size_text(width, height)
    at = cells = 0
    while cells < width * height:
        cell = divmod(cells, width)
        if "a" <= body[at : at + 1] <= "z":
            cells += ord(body[at]) - ord("a") + 1
            at += 1
            continue
        if cells == width * height - 1 and re.fullmatch("[0-2][0-4]", body[at:]):
            body += "."
            notes.append(message("The link had lost its final dot, which has been put back."))
        if not (token := _CLUE.match(body, at)):
            if at == len(body) or _START_OF_CLUE.fullmatch(body, at):
                raise PuzzleError(
                    message(
                        "the link is cut short: it stops at {place} of {size}",
                        place=place(cell),
                        size=size,
                    )
                )
            raise PuzzleError(
                message(
                    "the link is damaged at {place}: {text} is not a clue",
                    text=quoted(body[at : at + 4]),
                    place=place(cell),
                )
            )
        clues.add(cell, *_read_clue(token[0]))
        cells += 1
        at = token.end()
    if cells > width * height or body[at:].strip("._-"):
        notes.append(
            message(
                "The link goes on past the last cell of {size}; the rest is ignored.", size=size
            )
        )
    return Document(Puzzle(width, height, clues.found), notes=(*clues.notes, *notes))


def _read_clue(token: str) -> tuple[Colour, Direction | None, int | None]:
    token = token.replace("-", "")
    number = None if token[2] == "." else int(token[2:], 16)
    return COLOURS[int(token[0])], DIRECTIONS[int(token[1]) % 5], number


def write(document: Document) -> Written:
    return Written(url(document.puzzle), left_out(document, message("A puzz.link URL")))


def url(puzzle: Puzzle) -> str:
    text = f"https://puzz.link/p?castle/{puzzle.width}/{puzzle.height}/{body(puzzle)}"
    return text + "/" if text.endswith(".") else text  # chat apps leave a final dot out of a link


def body(puzzle: Puzzle) -> str:
    parts, done = [], 0
    for (row, column), clue in puzzle.clues.items():
        index = row * puzzle.width + column
        parts += [_skip(index - done), _write_clue(clue)]
        done = index + 1
    return "".join(parts) + _skip(puzzle.width * puzzle.height - done)


def _skip(cells: int) -> str:
    whole, rest = divmod(cells, 26)
    return "z" * whole + (chr(ord("a") + rest - 1) if rest else "")


def _write_clue(clue: Clue) -> str:
    colour = COLOURS.index(clue.colour)
    if not clue.arrow:
        return f"{colour}0."
    direction, number = DIRECTIONS.index(clue.arrow.direction), clue.arrow.number
    if number < 16:
        return f"{colour}{direction}{number:x}"
    if number < 256:
        return f"{colour}{direction + 5}{number:02x}"
    return f"{colour}-{direction}{number:03x}"
