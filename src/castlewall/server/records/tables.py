"""The tables as the newest migration leaves them. Times are in milliseconds."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    MetaData,
    Table,
    Text,
    and_,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of the cookie, so a backup lets nobody in
    Column("name", Text),
    Column("expires", BigInteger),  # null once that has passed, and only ranked times are left
    Index("expiry", "expires"),
)

# Names that the operator took from a player, in the form in which they are compared.
removed_names = Table(
    "removed_names",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("name", Text, primary_key=True),
)

# Of each erasure, only what tells a true receipt from a false one.
erasures = Table(
    "erasures",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("taken_back", Boolean, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("erasure_expiry", "expires"),
)

# The atlas's charts and the daily boards alike.
charts = Table(
    "charts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("puzzle", JSON, nullable=False),
)

# A player's first attempt at a chart. Practice never reaches the server.
attempts = Table(
    "attempts",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("chart", Text, ForeignKey("charts.id"), primary_key=True),
    Column("started", BigInteger, nullable=False),
    Column("finished", BigInteger),
    Column("milliseconds", BigInteger),
    Column("wall", JSON(none_as_null=True)),
    Column("cause", Text),  # why it is not ranked
)

ranked_finish = and_(attempts.c.cause.is_(None), attempts.c.finished.is_not(None))

Index(
    "ranking",
    attempts.c.chart,
    attempts.c.milliseconds,
    attempts.c.finished,
    sqlite_where=ranked_finish,
    postgresql_where=ranked_finish,
)
