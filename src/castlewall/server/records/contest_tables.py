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
    Column("made", BigInteger, nullable=False),
    Column("short_code", Text, nullable=False),  # to type
    Column("practice", Boolean, nullable=False),
    Column("attended", BigInteger),  # the last moment of the round at which a server was there
    Column("missed", BigInteger, nullable=False, default=0),  # of the round, with no server there
    Column("reports", BigInteger, nullable=False, default=0),  # of work, so far
    Index("contest_by_short_code", "short_code", unique=True),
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
    Column("removals", Integer, nullable=False, default=0),
    Column("late", Boolean, nullable=False, default=False),  # a finish came after the end
    Index("contests_of_player", "player", "contest", unique=True),
)

contest_work = Table(
    "contest_work",
    metadata,
    Column("contest", Text, ForeignKey("contests.code"), primary_key=True),
    Column("entry", Integer, primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("moves", Text, nullable=False),  # as a browser spelt them, with its version
    Column("steps", Integer, nullable=False),  # how many moves those are
    Column("won", Boolean, nullable=False),
    Column("report", BigInteger, nullable=False),  # its number among those of the contest
    Column("arrived", BigInteger, nullable=False),  # when the last of them did
    Index("work_by_report", "contest", "report"),
)

# What is left of an entry that its player has erased.
ERASED = {"name": "", "plain_name": "", "removed": True, "finishes": {}}
ERASED |= {"helped": False, "late": False}
not_erased = contestants.c.name != ERASED["name"]
