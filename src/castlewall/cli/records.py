"""`castlewall records`: what the operator of a server can see and take down."""

import json
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from castlewall.cli.database import opened
from castlewall.cli.serve import DEFAULT, DatabaseOption
from castlewall.errors import OperatorError

if TYPE_CHECKING:
    from castlewall.server.records.ranking import Time

records = typer.Typer(
    help="List a server's records, and remove one or a name.", no_args_is_help=True
)

CHART = "A chart's id, as in 5x4-03 or daily-2030-01-31."


@records.command("list")
def list_(
    chart: Annotated[str | None, typer.Argument(help=CHART)] = None,
    database: DatabaseOption = DEFAULT.database,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Show each chart's record, or all the ranked times of one chart.

    Example: castlewall records list 5x4-03
    """
    from castlewall.server.records import atlas, daily, ranking

    with opened(database) as connection:
        if chart and chart not in atlas.by_id() and not daily.day_of(chart):
            raise OperatorError(f"there is no chart {chart!r}. {CHART}")
        times = (
            ranking.ranking(connection, chart) if chart else [*ranking.records(connection).values()]
        )
    for time in times:
        print(_json(time) if as_json else _line(time))
    if not times and not as_json:
        print("There are no records.")


@records.command()
def remove(
    chart: Annotated[str, typer.Argument(help=CHART)], database: DatabaseOption = DEFAULT.database
) -> None:
    """Remove a chart's record. The next best time takes its place.

    Example: castlewall records remove 5x4-03
    """
    from castlewall.server.records import ranking

    with opened(database) as connection:
        if not (removed := ranking.remove_record(connection, chart)):
            raise OperatorError(f"the chart {chart!r} has no record")
        following = ranking.records(connection, [chart]).get(chart)
    print(f"Removed: {_line(removed)}")
    print(f"Now:     {_line(following)}" if following else "The chart has no record now.")


@records.command("remove-name")
def remove_name(
    name: Annotated[str, typer.Argument(help="The name, as the list shows it.")],
    keep_times: Annotated[
        bool, typer.Option("--keep-times", help="Leave the times in place, with no name.")
    ] = False,
    database: DatabaseOption = DEFAULT.database,
) -> None:
    """Remove a name and all times set under it. The next best take their places.

    Example: castlewall records remove-name "Sir Rude" --keep-times
    """
    from castlewall.server.records import names, ranking

    with opened(database) as connection:
        times = 0 if keep_times else ranking.remove_times_of(connection, names.tidy(name))
        if not (players := names.remove_name(connection, names.tidy(name))):
            raise OperatorError(f"nobody has the name {name!r}")
    print(f"Players who lost the name: {players}. Times removed: {times}.")


def _when(time: "Time") -> datetime:
    return datetime.fromtimestamp(time.finished // 1000, UTC)


def _line(time: "Time") -> str:
    """The name comes last, where its width and its direction disturb nothing."""
    minutes, rest = divmod(time.milliseconds, 60_000)
    took = f"{minutes}:{rest / 1000:06.3f}"
    return f"{time.chart:<16} {took:>11}  {_when(time):%Y-%m-%d %H:%M}  {time.name or '(no name)'}"


def _json(time: "Time") -> str:
    fields = {"chart": time.chart, "name": time.name, "milliseconds": time.milliseconds}
    return json.dumps(fields | {"finished": _when(time).isoformat()})
