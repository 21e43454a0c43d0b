"""What every operation declares: its request, its time limit, and whether it is help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_type_hints

from castlewall.puzzle import Puzzle

Asked = TypeVar("Asked")
Found = TypeVar("Found")

PLAYERS_PATIENCE = 4  # seconds: whoever opens or shares a board would rather play it than wait


@dataclass(frozen=True, slots=True)
class ServiceOptions:
    """What a server or a web worker settles for all who ask it."""

    site: str = ""  # the address of the game, for links to it
    solve_seconds: float = 10
    ranks: bool = True  # with no server nothing is ranked, and help needs no fingerprint


@dataclass(frozen=True, slots=True)
class Call:
    """What an operation is told besides its request. The command gives the user's own limit."""

    seconds: float
    site: str = ""


Seconds = float | Callable[[ServiceOptions], float]
HelpsWith = Callable[[Any, Any], Iterable[Puzzle]]


@dataclass(frozen=True, slots=True)
class Operation(Generic[Asked, Found]):
    run: Callable[[Asked, Call], Found]
    request: type[Asked]
    seconds: Seconds
    helps_with: HelpsWith | None

    def seconds_with(self, options: ServiceOptions) -> float:
        return self.seconds(options) if callable(self.seconds) else self.seconds


def operation(
    *, seconds: Seconds, helps_with: HelpsWith | None
) -> Callable[[Callable[[Asked, Call], Found]], Operation[Asked, Found]]:
    """Makes an operation of a function `(asked, call)` that has the name of its module.

    From the request and the result, `helps_with` names the boards that are given away. A player
    can set no record on those. None says that the operation is no help.
    """
    return lambda run: Operation(run, get_type_hints(run)["asked"], seconds, helps_with)


def asked_board(asked: Any, _found: object) -> list[Puzzle]:
    return [asked.puzzle]


def found_board(_asked: object, found: Any) -> list[Puzzle]:
    return [found.puzzle]


def while_a_player_waits(options: ServiceOptions) -> float:
    return min(options.solve_seconds, PLAYERS_PATIENCE)
