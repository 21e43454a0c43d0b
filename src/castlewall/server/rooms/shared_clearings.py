"""The times that a shared board was cleared, so that anyone can bring its marks back.

They follow from the moves alone, so every server finds the same ones, also after a restart.
"""

from dataclasses import dataclass, field

from castlewall.server.records.shared_boards import Move
from castlewall.server.rooms.shared_sheet import SharedSheet, Taken

KEPT = 8  # beyond that, the smallest gives way
MANY_MARKS = 10


@dataclass(eq=False, slots=True)
class _Run:
    """What one player has rubbed out without drawing in between."""

    id: str  # of the move that brings it back, which is thus made once however many ask
    player: str
    seat: int
    by_clear: bool
    is_sweeping: bool = False  # it took another's mark, or was a Redo, which may be of a Clear
    taken: dict[int, Taken] = field(default_factory=dict)

    def is_clearing(self, marks_left: int) -> bool:
        emptied = self.is_sweeping and not marks_left
        return self.by_clear or emptied or len(self.taken) >= max(MANY_MARKS, 3 * marks_left)


class Clearings:
    def __init__(self, sheet: SharedSheet) -> None:
        self._sheet = sheet
        self._kept: list[_Run] = []
        self._run: _Run | None = None

    def latest(self) -> dict[str, object] | None:
        return {"id": self._kept[-1].id, "seat": self._kept[-1].seat} if self._kept else None

    def writes_of(self, move_id: str) -> list[int]:
        """Those that bring one back. What has been drawn since stays."""
        marks = [
            (spot, taken.mark)
            for run in self._kept
            if run.id == move_id
            for spot, taken in run.taken.items()
        ]
        return [spot * 8 + mark for spot, mark in marks if self._sheet.has_room(spot, mark)]

    def play(self, move: Move) -> None:
        """Makes the move on the sheet."""
        if move.kind == "restore":
            return self._restore(move)
        taken = self._sheet.apply(move.writes, move.player, move.kind == "undo")
        if len(taken) < len(move.writes):
            self._note_drawing(move)
        elif taken:
            self._note_rubbing(move, taken)
        return None

    def _restore(self, move: Move) -> None:
        taken = next((run.taken for run in self._kept if run.id == move.id), {})
        for spot, mark in (divmod(write, 8) for write in move.writes):
            # The stored move stands, whatever a later release takes for a clearing.
            self._sheet.put_back(spot, taken.get(spot) or Taken(mark, ((move.player,),)))
        self._kept = [run for run in self._kept if run.id != move.id]
        self._run = None

    def _note_rubbing(self, move: Move, taken: dict[int, Taken]) -> None:
        run, by_clear = self._run, move.kind == "clear"
        if not run or (run.player, run.by_clear) != (move.player, by_clear):
            run = self._run = _Run(f"restore-{move.seq}", move.player, move.seat, by_clear)
        run.taken |= taken
        makers = {each.maker for each in taken.values()}
        run.is_sweeping |= move.kind == "redo" or makers != {move.player}
        if run not in self._kept and run.is_clearing(len(self._sheet)):
            if len(self._kept) == KEPT:
                self._kept.remove(min(self._kept, key=lambda each: len(each.taken)))
            self._kept.append(run)

    def _note_drawing(self, move: Move) -> None:
        if self._run and (self._run.player == move.player or self._run in self._kept):
            self._run = None
        if move.kind not in ("undo", "redo"):
            return
        for run in self._kept:
            if run.player == move.player and any(write // 8 in run.taken for write in move.writes):
                self._drop_what_is_back(run.taken)
        self._kept = [run for run in self._kept if run.taken]

    def _drop_what_is_back(self, taken: dict[int, Taken]) -> None:
        """Only up to the first that is still missing, so that no long list is read twice."""
        while taken:
            spot = next(reversed(taken))
            if self._sheet.has_room(spot, taken[spot].mark):
                return
            taken.popitem()
