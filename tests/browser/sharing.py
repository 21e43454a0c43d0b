"""What a player does in Share, and the links that hold moves."""

import random

from castlewall import explain
from castlewall.formats.own_json import to_json
from tests.browser.player import button, dialog

WRITE = """async ([kind, sent]) =>
  (await import("./app/client/saves/sent/links.js")).sentLink(kind, sent)"""
WALL, CROSS, INSIDE = 1, 2, 3


def share_elsewhere(page):
    button(page, "Share").click()
    dialog(page).get_by_text("Other sites and files").click()


def spot(*cells):
    """Of a cell, or of the link between two."""
    return sum((2 * row + 1) * 256 + 2 * column + 1 for row, column in cells) // len(cells)


def sent(puzzle, steps, tenths=None, **more):
    moves = {"steps": steps, "tenths": tenths}
    seconds = tenths[-1] / 10 if tenths else 0
    facts = {"seconds": seconds, "help": {}, "isAnswer": bool(tenths)} | more
    return {"puzzle": to_json(puzzle), "moves": moves, **facts}


def laboured_solve(board, seed):
    """In the coach's order, a link a move, with the gaps that it finds, crosses and corner marks.

    After every other step a wrong stroke is drawn and undone link by link, half of them in a trial.
    One move in twenty-five follows a long wait.
    """
    chance, puzzle, steps = random.Random(seed), board.puzzle, []
    cells = [(row, column) for row in range(puzzle.height) for column in range(puzzle.width)]
    free = {cell for cell in cells if cell not in puzzle.clues}
    pairs = [(a, b) for a in sorted(free) for b in ((a[0], a[1] + 1), (a[0] + 1, a[1]))]
    links = [(a, b) for a, b in pairs if b in free]
    wrong = [link for link in links if link not in board.solution.links]
    unused = sorted(free - set(board.solution.cells))
    for step in explain(puzzle).steps:
        if chance.random() < 0.5:
            at = chance.randrange(len(wrong))
            stroke = [spot(*link) * 8 for link in wrong[at : at + chance.randint(1, 4)]]
            slip = [[change + mark] for mark in (WALL, 0) for change in stroke]
            steps += chance.choice([slip, ["try", *slip, "keep"]])
        for _ in range(2):
            corner = (chance.randrange(1, puzzle.height), chance.randrange(1, puzzle.width))
            steps.append([(spot(corner) - 257) * 8 + INSIDE])
        if unused:
            steps.append([spot(unused.pop()) * 8 + CROSS])
        steps += [[spot(*link) * 8 + CROSS] for link in sorted(step.gaps) if link in wrong]
        steps += [[spot(*link) * 8 + WALL] for link in sorted(step.walls)]
    tenths, now = [], 0
    for _ in steps:
        now += chance.randint(200, 1800) if chance.random() < 0.04 else chance.randint(3, 60)
        tenths.append(now)
    return sent(puzzle, steps, tenths, help={"hint": 2, "nudge": 1})
