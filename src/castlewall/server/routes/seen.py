"""Another player's moves on a board are help, which costs a rank only once that is agreed to."""

from datetime import date

from sqlalchemy import Connection

from castlewall.charts.daily import current_days
from castlewall.server.records import attempts, daily
from castlewall.server.records.help_log import charts_among
from castlewall.server.routes.caller import Caller


async def note_seeing(caller: Caller, board: str, *, agreed: bool) -> str | None:
    """Notes help with this fingerprint, or gives the chart whose rank that would cost unasked."""
    for day in current_days():
        await caller.resources.dailies.board(day)  # only a stored one is known for what it is
    if not (agreed or caller.had_help_with(board)):
        asking = (caller.player or "", board, caller.today)
        if chart := await caller.resources.database.run(_at_stake, *asking):
            return chart
    await caller.note_help([board], newcomers_too=True)
    return None


def _at_stake(connection: Connection, player: str, board: str, today: date) -> str | None:
    """The id of the chart with this fingerprint, if the player can still be ranked at it."""
    for chart in charts_among(connection, player, [board]):
        if attempt := attempts.of_player(connection, player, [chart]).get(chart):
            if attempt.cause is None and attempt.milliseconds is None:
                return chart
        elif (daily.day_of(chart) or today) >= today:
            return chart
    return None
