"""A short name for a board that is the same however it is turned, mirrored or titled."""

from castlewall.formats import own_link, puzzlink
from castlewall.puzzle import ORIENTATIONS, Puzzle

LENGTH = 16


def fingerprint(puzzle: Puzzle) -> str:
    import hashlib  # slow to load, and the command has no need of it

    turned = (way.puzzle(puzzle) for way in ORIENTATIONS)
    spelling = min(f"{each.width}/{each.height}/{puzzlink.body(each)}" for each in turned)
    return hashlib.sha256(spelling.encode()).hexdigest()[:LENGTH]


def of_link(link: str) -> str:
    return fingerprint(own_link.read(link).puzzle)
