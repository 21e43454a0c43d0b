"""Finds answers: direct rules first, then a SAT solver that learns of connectivity as it goes."""

from pysat.solvers import Gluecard4

from castlewall.deadline import Deadline
from castlewall.logic import Places, each, first, opening, settle
from castlewall.logic.reach import Land
from castlewall.puzzle import Puzzle, Solution


class Search:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.position = p = settle(opening(puzzle))
        self.deadline = deadline
        self.sat = sat = Gluecard4()
        g = p.grid
        self.number = {b: n for n, b in enumerate(each(p.undecided), 2)}
        sat.add_clause([1])
        if p.clash:
            sat.add_clause([-1])
            return
        lit = self.lit
        for link in each(g.links & (p.undecided | g.links_of_corners(p.undecided & g.corners))):
            a, b = map(lit, each(g.corners_of_links(link)))
            x = lit(link)
            sat.append_formula([[-x, a, b], [-x, -a, -b], [x, -a, b], [x, a, -b]])
        for cell in each(g.cells_of_links(p.undecided)):
            a, b, c, d = map(lit, each(g.corners_of_cells(cell)))
            sat.append_formula([[a, -b, -c, d], [-a, b, c, -d]])
        for links, number, _ in p.rays:
            if free := [lit(x) for x in each(links & p.undecided)]:
                number -= (links & p.yes).bit_count()
                sat.add_atmost(free, number)
                sat.add_atmost([-x for x in free], len(free) - number)
        self.forbid(0, g.inner)

    def lit(self, place: Places) -> int:
        return self.number.get(place) or (1 if place & self.position.yes else -1)

    def forbid(self, yes: Places, no: Places) -> None:
        self.sat.add_clause([-self.lit(x) for x in each(yes)] + [self.lit(x) for x in each(no)])

    def solution(self, walls: Places) -> Solution:
        return Solution.from_links(self.position.puzzle, self.position.grid.links_in(walls))

    def find(self) -> Places:
        p, g = self.position, self.position.grid
        while True:
            self.deadline.check()
            self.sat.prop_budget(300_000)
            if (found := self.sat.solve_limited(expect_interrupt=True)) is None:
                continue
            if not found:
                return 0
            model = self.sat.get_model()[1:]
            inside = (p.yes | sum(b for b, v in zip(self.number, model) if v > 0)) & g.corners
            whole = True
            for side, ours in ((True, inside), (False, g.corners ^ inside)):
                land = Land(p, side, g.corners ^ ours)
                home = land.home or first(ours)
                rest = ours ^ land.reach(home)
                while rest:
                    self.deadline.check()
                    whole = False
                    piece = land.reach(first(rest))
                    rest ^= piece
                    rim = g.corners_of_links(g.wall_round(piece)) & ~piece
                    far = Land(p, side, rim).reach(home)
                    rim &= g.corners_of_links(g.wall_round(far))
                    ends = first(home) | first(piece & land.held or piece)
                    self.forbid(*((ends, rim) if side else (rim, ends)))
            if whole:
                return g.wall_round(inside)
