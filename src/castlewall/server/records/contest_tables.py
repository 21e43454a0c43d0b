"""The tables of contests. Times are in milliseconds."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from castlewall.server.records.tables import metadata

contests = Table(
    "contests",
    metadata,
    Column("code", Text, primary_key=True),
    Column("secret", Text, nullable=False),  # a digest of the host's
    Column("title", Text, nullable=False),
    Column("boards", Integer, nullable=False),  # how many
    Column("fingerprints", Text, nullable=False),  # of the boards, with spaces between
    Column("length", BigInteger, nullable=False),
    Column("started", BigInteger),
    Column("version", Integer, nullable=False),  # goes up with every change
    Column("expires", BigInteger, nullable=False),
)

contest_boards = Table(
    "contest_boards",
    metadata,
    Column("contest", Text, ForeignKey("contests.code"), primary_key=True),
    Column("number", Integer, primary_key=True),  # from 1
    Column("puzzle", JSON, nullable=False),
    Column("verdict", Text, nullable=False),
)

contestants = Table(
    "contestants",
    metadata,
    Column("contest", Text, ForeignKey("contests.code"), primary_key=True),
    Column("id", Integer, primary_key=True),  # from 1, in the order of joining
    Column("player", Text, nullable=False),  # as in `players`, which need not have a row for them
    Column("name", Text, nullable=False),
    Column("plain_name", Text, nullable=False),  # the form in which names are compared
    Column("renamed", Boolean, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("helped", Boolean, nullable=False),
    Column("finishes", JSON, nullable=False),  # the time from the start, by the board's number
    Index("contests_of_player", "player", "contest", unique=True),
)

# What is left of an entry that its player has erased.
ERASED = {"name": "", "plain_name": "", "removed": True, "helped": False, "finishes": {}}
not_erased = contestants.c.name != ERASED["name"]
