"""Turns findings into steps that can be read and lit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from castlewall.coach.catalogue import technique_of
from castlewall.coach.contradiction import restated
from castlewall.coach.figures import figure_of
from castlewall.coach.finding import Finding, position_after
from castlewall.coach.folding import Fold, one_by_one
from castlewall.coach.reasons import BOOKKEEPING, CUT_OFF, GAPS, NARROWS, WALLS
from castlewall.coach.steps import Spots, Step, marks_of
from castlewall.coach.wording import colours, names
from castlewall.coach.wording.direct import of_direct
from castlewall.coach.wording.names import sentences
from castlewall.coach.wording.supposed import of_supposed
from castlewall.coach.wording.what_ifs import of_contradiction, of_what_if
from castlewall.logic import Places, Position, Tier, first
from castlewall.logic.reach import SideGraph
from castlewall.puzzle import Cell


def narrate(
    start: Position,
    findings: Sequence[Finding],
    gather: Callable[[Sequence[Finding]], list[Fold]],
    supposing: bool = False,
) -> tuple[Step, ...]:
    """If the findings end in a clash, the last step is that contradiction."""
    position = start.copy()
    if not position_after(start, findings).clash:
        return tuple(_steps(position, gather(findings), supposing))
    sound, last = restated(start, findings)
    return *_steps(position, gather(sound), supposing), _contradiction(position, last)


def _steps(position: Position, folds: list[Fold], supposing: bool) -> Iterator[Step]:
    grid = position.grid
    # A cross on every side of every clue would only clutter the board.
    plain = grid.links_of_cells(sum(map(grid.corner, position.puzzle.clues)))
    for fold in folds:
        before = position.copy()
        for finding in (*fold.told, *fold.unsaid):
            finding.write_on(position)
        if (before.undecided ^ position.undecided) & ~plain:
            yield _step(before, position, fold.told, plain, supposing)


def _step(
    before: Position, after: Position, told: Sequence[Finding], plain: Places, supposing: bool
) -> Step:
    grid, whole = before.grid, _together(told)
    lead = _lead(told)
    technique = technique_of(lead.kind)
    new = before.undecided & ~plain
    concluded = whole.places & new
    if lead.kind in WALLS:
        concluded &= after.yes & grid.links
    lit = whole.premises & ~before.undecided & ~plain
    lit &= ~grid.border | grid.corners_of_links(concluded)
    used = whole.premises & ~concluded & ~plain
    used &= ~grid.border | grid.corners_of_links(concluded)
    settled = marks_of(grid, after.yes & new, after.no & new)
    region = _region(before, lead)
    supposed = before.supposing(*lead.supposed)
    chain = narrate(supposed, lead.chain, one_by_one, True) if lead.chain else ()
    marked = concluded & grid.links or concluded
    so = (
        (names.so_it_would if supposing else names.so)(grid, after.yes & marked, after.no & marked)
        if marked
        else None
    )
    if lead.chain:
        text = sentences(of_what_if(before, lead, restated(supposed, lead.chain)[1]), so)
    elif lead.evidence:
        text = sentences(lead.evidence.words(before, lead), so)
    elif supposing:
        text = sentences(of_supposed(before, told), so)
    else:
        text = of_direct(before, told)
    figure = figure_of(before, lead, region, after, 0 if chain else used)
    return Step(
        technique.id,
        technique.tier,
        str(text),
        settled.walls,
        settled.gaps,
        settled.inside,
        settled.outside,
        conclusion=marks_of(grid, after.yes & concluded, after.no & concluded),
        premises=marks_of(grid, before.yes & lit, before.no & lit),
        cells=tuple(sorted({*whole.cells, *_facing(before, told)})),
        rays=whole.rays,
        region=tuple(grid.corners_in(region)),
        supposed=marks_of(grid, *lead.supposed) if chain else None,
        chain=chain,
        figure=replace(figure, ending=str(sentences(names.said(figure.ending), so)))
        if figure.ending
        else figure,
    )


def _contradiction(position: Position, last: Finding) -> Step:
    grid = position.grid
    clash = position.supposing(last.yes, last.no).clash
    lit = (last.premises | clash) & ~position.undecided & ~grid.off_board
    lit &= ~grid.links_of_cells(sum(map(grid.corner, position.puzzle.clues)))
    region = _region(position, last)
    if last.rays or last.cells:
        where = Spots(last.rays or last.cells)
    else:
        where = Spots((), tuple(grid.links_in(clash)), tuple(grid.corners_in(first(clash))))
    return Step(
        "contradiction",
        Tier.DIRECT,
        str(of_contradiction(position, last)),
        *((), (), (), ()),
        conclusion=marks_of(grid, 0, 0),
        premises=marks_of(grid, position.yes & lit, position.no & lit),
        cells=last.cells,
        rays=last.rays,
        region=tuple(grid.corners_in(region)),
        contradiction=where,
        # Pages lead up to a conclusion, and here there is none.
        figure=replace(figure_of(position, last, region, position, lit), pages=(), ending=""),
    )


def _lead(told: Sequence[Finding]) -> Finding:
    """The finding that gives a step its name."""
    if told[0].kind not in BOOKKEEPING:
        return told[0]
    for kinds in ({"sides-differ"}, WALLS, GAPS - {"clue-blocks"}):
        for finding in told:
            if finding.kind in kinds:
                return finding
    return next((d for d in told if d.kind != "clue-blocks"), told[0])


def _facing(position: Position, told: Sequence[Finding]) -> list[Cell]:
    """The white clue and the black one that a step's words name."""
    pairs = colours.shared(position, told) or []
    return [cell for pair in pairs[:1] for cell in pair if cell]


def _together(findings: Sequence[Finding]) -> Finding:
    """Several findings as one, with the clues that they and their chains use."""
    yes = no = premises = 0
    cells: set[Cell] = set()
    rays: set[Cell] = set()
    for finding in findings:
        yes, no, premises = yes | finding.yes, no | finding.no, premises | finding.premises
        if finding.kind != "clue-blocks":
            cells.update(finding.cells)
        rays.update(_together(finding.chain).rays if finding.chain else finding.rays)
    return Finding("", yes, no, premises, None, tuple(sorted(cells)), tuple(sorted(rays)))


def _region(position: Position, finding: Finding) -> Places:
    """The corners to shade. Of a side that is split, or nearly, that is the smaller part."""
    kind = finding.kind
    if kind in CUT_OFF:
        graph = SideGraph(position, CUT_OFF[kind])
        parts = [graph.reach(finding.places), graph.reach(graph.home)]
    elif kind in NARROWS:
        graph = SideGraph(position, NARROWS[kind], finding.places)
        home = graph.reach(graph.home)
        parts = [graph.reach(first(graph.held & finding.premises & ~home)), home]
    else:
        return finding.region
    return min((part for part in parts if not part & position.grid.border), key=int.bit_count)
