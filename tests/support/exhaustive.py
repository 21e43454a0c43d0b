"""Every answer of a puzzle by plain backtracking. It shares no code with the solvers it tests.

Each link (a pair of cells) and each corner (a pair of numbers) is True or False: wall or not,
inside or not. Whatever survives the pruning is judged by the rules of the game.
"""

from collections import Counter, defaultdict
from itertools import islice

from castlewall.puzzle import Colour
from castlewall.rules import check


def answers(puzzle, limit=None):
    """Up to `limit` answers, each a frozenset of links."""
    search = Backtracking(puzzle)
    return list(islice(search.extend(search.given, range(len(search.counts))), limit))


class Backtracking:
    def __init__(self, puzzle):
        self.puzzle = puzzle
        width, height = puzzle.width, puzzle.height
        self.beside = {}  # the two corners that each link parts
        for r, c in puzzle.cells():
            if c + 1 < width:
                self.beside[(r, c), (r, c + 1)] = (r, c + 1), (r + 1, c + 1)
            if r + 1 < height:
                self.beside[(r, c), (r + 1, c)] = (r + 1, c), (r + 1, c + 1)
        self.corners = [(r, c) for r in range(height + 1) for c in range(width + 1)]
        self.given = {(r, c): False for r, c in self.corners if r in (0, height) or c in (0, width)}
        self.counts = list(self.rules_as_counts())
        self.watching = defaultdict(list)
        for index, (members, _) in enumerate(self.counts):
            for member in members:
                self.watching[member].append(index)
        self.trouble = Counter()

    def rules_as_counts(self):
        """Each rule as some links and corners, and how many of them may be True."""
        touching = defaultdict(list)
        for link, corners in self.beside.items():
            yield [link, *corners], {0, 2}
            for cell in link:
                touching[cell].append(link)
        for cell, links in touching.items():
            yield links, {0} if cell in self.puzzle.clues else {0, 2}
        for cell, clue in self.puzzle.clues.items():
            if clue.colour != Colour.GREY:
                yield [cell], {int(clue.colour == Colour.WHITE)}  # its top left corner
            if clue.arrow:
                yield self.puzzle.ray(cell, clue.arrow.direction), {clue.arrow.number}

    def extend(self, known, changed):
        known = dict(known)
        if not (self.propagate(known, set(changed)) and self.can_join_up(known)):
            return
        if waiting := [link for link in self.beside if link not in known]:
            # Going where things have gone wrong before keeps the tree small.
            link = max(waiting, key=lambda link: sum(self.trouble[i] for i in self.watching[link]))
            for value in (False, True):
                yield from self.extend({**known, link: value}, self.watching[link])
        elif not check(self.puzzle, wall := frozenset(filter(known.get, self.beside))):
            yield wall

    def propagate(self, known, queue):
        while queue:
            index = queue.pop()
            members, allowed = self.counts[index]
            free = [member for member in members if member not in known]
            have = sum(known.get(member, 0) for member in members)
            more = {count - have for count in allowed if have <= count <= have + len(free)}
            if not more:
                self.trouble[index] += 1
                return False
            if more in ({0}, {len(free)}):
                for member in free:
                    known[member] = more != {0}
                    queue.update(self.watching[member])
        return True

    def can_join_up(self, known):
        """Whether the inside can still be one piece, and the outside too."""
        for side in (True, False):
            held = [corner for corner in self.corners if known.get(corner) is side]
            unseen = {corner for corner in self.corners if known.get(corner, side) is side}
            edge = held[:1]
            unseen.difference_update(edge)
            for r, c in edge:
                for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if near in unseen:
                        unseen.remove(near)
                        edge.append(near)
            if lost := unseen.intersection(held):
                self.trouble.update(i for corner in lost for i in self.watching[corner])
                return False
        return True
