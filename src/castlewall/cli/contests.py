"""`castlewall contests`: a server's contests, for a host whose browser has lost them."""

import re
import sys
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from castlewall.cli.database import opened
from castlewall.cli.serve import DEFAULT, DatabaseOption
from castlewall.cli.terminal import print_json, say
from castlewall.errors import OperatorError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from castlewall.server.rooms.contests.rounds import Round

contests = typer.Typer(
    help="List a server's contests, get the results of one, or remove it.", no_args_is_help=True
)

Code = Annotated[str, typer.Argument(help="The contest's code, its short code or its link.")]
AsJson = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]


@contests.command("list")
def list_(database: DatabaseOption = DEFAULT.database, as_json: AsJson = False) -> None:
    """Show every contest, the latest first.

    Example: castlewall contests list
    """
    from castlewall.server.rooms.contests import rounds

    with opened(database) as connection:
        found = [_facts(connection, contest) for contest in rounds.every(connection)]
    for facts in found:
        if as_json:
            print_json(facts)
        else:
            say(_line(facts))
    if not found and not as_json:
        print("There are no contests.")


@contests.command()
def results(
    code: Code, database: DatabaseOption = DEFAULT.database, as_json: AsJson = False
) -> None:
    """Print a contest's results, as the file that its host can download.

    Example: castlewall contests results BCDF-GHJK > results.csv
    """
    from castlewall.server.rooms.contests import entries
    from castlewall.server.rooms.contests.results import as_csv

    with opened(database) as connection:
        contest = _find(connection, code)
        everyone = entries.of_contest(connection, contest.code)
    if not as_json:
        sys.stdout.buffer.write(as_csv(everyone, contest.boards, ",", practice=contest.practice))
        return
    for place, entry in entries.ranked(everyone, practice=contest.practice):
        times = [entry.finishes.get(number) for number in range(1, contest.boards + 1)]
        row = {"name": entry.name, "place": place, "solved": len(entry.finishes)}
        last = entry.time if entry.finishes else None
        print_json(row | {"milliseconds": last, "boards": times, "helped": entry.helped})


@contests.command()
def remove(
    code: Code, database: DatabaseOption = DEFAULT.database, as_json: AsJson = False
) -> None:
    """Erase a contest for good, with its names, times and moves.

    Example: castlewall contests remove BCDF-GHJK
    """
    from castlewall.server.rooms.contests import rounds

    with opened(database) as connection:
        contest = rounds.change(connection, _find(connection, code).code)
        facts = _facts(connection, contest)
        rounds.erase(connection, [contest.code])
    if as_json:
        print_json(facts)
    else:
        say(f"Removed: {_line(facts)}")


def _find(connection: "Connection", typed: str) -> "Round":
    from castlewall.server.rooms.contests import rounds

    short = re.sub(r"\W", "", typed).upper()
    for contest in rounds.every(connection):
        if contest.code in typed or contest.short_code == short:
            return contest
    raise OperatorError(f"there is no contest {typed!r}: `castlewall contests list` shows them")


def _facts(connection: "Connection", contest: "Round") -> dict[str, object]:
    from castlewall.server.rooms.contests import entries

    return {
        "code": contest.code,
        "short_code": contest.short_code,
        "title": contest.title,
        "made": datetime.fromtimestamp(contest.made // 1000, UTC).astimezone().isoformat(),
        "phase": contest.phase,
        "practice": contest.practice,
        "boards": contest.boards,
        "players": len(entries.of_contest(connection, contest.code)),
    }


def _line(facts: dict[str, object]) -> str:
    """The title comes last, where its width and its direction disturb nothing."""
    made = str(facts["made"])[:16].replace("T", " ")
    kind = "practice" if facts["practice"] else "race"
    counts = "boards: {boards:<2}  players: {players:<3}".format_map(facts)
    line = f"{facts['code']}  {made}  {kind:<8}  {facts['phase']:<7}  {counts}  {facts['title']}"
    return line.rstrip()
